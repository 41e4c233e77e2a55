# The variant `help` brings these in. A power is used once a game: Ready, then Spent.

- id: gambler
  name: Felix Farthing
  role: The Gambler
  home: saffron
  count: 0
  effect: reroll-all
  expansion: help

- id: mutineer
  name: Greta Stormcrow
  role: The Mutineer
  home: bellwether
  count: 0
  effect: take-command
  expansion: help

- id: corsair
  name: Isaura Redsash
  role: The Corsair
  home: halcyon
  count: 0
  effect: ignore-hazard
  expansion: help
  hazard: pirates

- id: tinker
  name: Odo Sprocket
  role: The Tinker
  home: tinwhistle
  count: 0
  effect: rummage
  expansion: help
  amount: 2

- id: navigator
  name: Wren Meridian
  role: The Navigator
  home: glasshaven
  count: 0
  effect: fewer-dice
  expansion: help
  amount: 2

- id: mesmerist
  name: Madame Zephyrine
  role: The Mesmerist
  home: vespergate
  count: 0
  effect: persuade
  expansion: help
