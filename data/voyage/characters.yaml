# The variant `help` brings these in. A power is used once a game: Ready, then Spent.

- id: gambler
  name: Felix Farthing
  role: The Gambler
  home: saffron
  count: 0
  effect: reroll-all
  expansion: help
  who: As captain
  when: After the passengers decide
  text: Give up one of your treasures to reroll all the dice.

- id: mutineer
  name: Greta Stormcrow
  role: The Mutineer
  home: bellwether
  count: 0
  effect: take-command
  expansion: help
  who: As a passenger
  when: After the passengers decide, before the declaration
  text: Take command, and face the dice. The old captain is now a passenger.

- id: corsair
  name: Isaura Redsash
  role: The Corsair
  home: halcyon
  count: 0
  effect: ignore-hazard
  expansion: help
  hazard: pirates
  who: As captain
  when: After the passengers decide, before the declaration
  text: Ignore all pirates on this leg.

- id: tinker
  name: Odo Sprocket
  role: The Tinker
  home: tinwhistle
  count: 0
  effect: rummage
  expansion: help
  amount: 2
  unit: new cards
  who: While aboard
  when: After a failed declaration
  text: >-
    Draw new cards. Tools among them that match the dice may pay for the captain. Keep the rest.

- id: navigator
  name: Wren Meridian
  role: The Navigator
  home: glasshaven
  count: 0
  effect: fewer-dice
  expansion: help
  amount: 2
  unit: dice fewer
  who: As captain
  when: Before the roll
  text: Roll fewer dice on this leg. If none are left, the sky is clear.

- id: mesmerist
  name: Madame Zephyrine
  role: The Mesmerist
  home: vespergate
  count: 0
  effect: persuade
  expansion: help
  who: As a passenger
  when: As you choose to stay or leave
  text: Name a passenger who has yet to decide. They must choose as you did.
