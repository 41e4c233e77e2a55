# A card of an expansion has a count of 0 here; its variant in game.yaml gives the real one.
# Numbers stay out of `text`. The engine reads `amount`, and the card shows it on a label.

- id: compass
  name: Compass
  icon: compass
  count: 20
  effect: tool
  expansion: base
  hazard: clouds
  amount: 1
  who: The captain
  when: Paying for a leg
  text: If your tools are enough for the whole leg, you must pay.

- id: lightning-arrester
  name: Lightning Arrester
  icon: tesla-coil
  count: 18
  effect: tool
  expansion: base
  hazard: lightning
  amount: 1
  who: The captain
  when: Paying for a leg
  text: If your tools are enough for the whole leg, you must pay.

- id: foghorn
  name: Foghorn
  icon: bugle-call
  count: 16
  effect: tool
  expansion: base
  hazard: birds
  amount: 1
  who: The captain
  when: Paying for a leg
  text: If your tools are enough for the whole leg, you must pay.

- id: cannon
  name: Cannon
  icon: pirate-cannon
  count: 14
  effect: tool
  expansion: base
  hazard: pirates
  amount: 1
  who: The captain
  when: Paying for a leg
  text: If your tools are enough for the whole leg, you must pay.

- id: turbo
  name: Turbo
  icon: turbine
  suit: wild
  count: 8
  effect: turbo
  expansion: base
  who: The captain
  when: Paying for a leg
  text: Stands in for any one tool that you lack. You may keep it instead, and declare failure.

- id: ejection
  name: Ejection
  icon: falling
  count: 2
  effect: ejection
  expansion: base
  who: Anyone aboard the airship
  when: After the passengers decide
  text: >-
    Put a passenger off, never the captain. They draw a treasure from this city. Not at an emptied
    city.

- id: jetpack
  name: Jetpack
  icon: jetpack
  count: 2
  effect: jetpack
  expansion: base
  who: Anyone aboard
  when: After a failed declaration
  text: >-
    Leave the falling vessel and draw a treasure from the city it left. With any expansion,
    reserve it until the crash.

- id: alternative-route
  name: Alternative Route
  icon: direction-signs
  count: 2
  effect: alternative-route
  expansion: base
  who: Anyone aboard
  when: After the declaration
  text: The captain picks one or more dice, rerolls them and declares again.

- id: wind-gust
  name: Wind Gust
  icon: whirlwind
  count: 2
  effect: wind-gust
  expansion: base
  who: Anyone
  when: After the passengers decide
  text: The captain rerolls every clear die. Any declaration is made again.

# Help

- id: help-compass
  name: Help with Clouds
  icon: compass
  count: 0
  effect: help
  expansion: help
  hazard: clouds
  amount: 1
  who: An airship passenger
  when: After a failed declaration
  text: Offer it in secret, to beat clouds for the captain.

- id: help-lightning-arrester
  name: Help with Lightning
  icon: tesla-coil
  count: 0
  effect: help
  expansion: help
  hazard: lightning
  amount: 1
  who: An airship passenger
  when: After a failed declaration
  text: Offer it in secret, to beat lightning for the captain.

- id: help-foghorn
  name: Help with Birds
  icon: bugle-call
  count: 0
  effect: help
  expansion: help
  hazard: birds
  amount: 1
  who: An airship passenger
  when: After a failed declaration
  text: Offer it in secret, to beat birds for the captain.

- id: help-cannon
  name: Help with Pirates
  icon: pirate-cannon
  count: 0
  effect: help
  expansion: help
  hazard: pirates
  amount: 1
  who: An airship passenger
  when: After a failed declaration
  text: Offer it in secret, to beat pirates for the captain.

- id: master-compass
  name: Master Compass
  icon: compass
  count: 0
  effect: tool
  expansion: help
  hazard: clouds
  amount: 2
  who: The captain
  when: Paying for a leg
  text: An upgraded Compass. If you need it, you must spend it, even on a single die.

- id: twin-arrester
  name: Twin Arrester
  icon: lightning-arc
  count: 0
  effect: tool
  expansion: help
  hazard: lightning
  amount: 2
  who: The captain
  when: Paying for a leg
  text: An upgraded Lightning Arrester. If you need it, you must spend it, even on a single die.

- id: great-foghorn
  name: Great Foghorn
  icon: french-horn
  count: 0
  effect: tool
  expansion: help
  hazard: birds
  amount: 2
  who: The captain
  when: Paying for a leg
  text: An upgraded Foghorn. If you need it, you must spend it, even on a single die.

- id: double-cannon
  name: Double Cannon
  icon: cannon
  count: 0
  effect: tool
  expansion: help
  hazard: pirates
  amount: 2
  who: The captain
  when: Paying for a leg
  text: An upgraded Cannon. If you need it, you must spend it, even on a single die.

- id: bandit
  name: Bandit
  icon: bandit
  count: 0
  effect: bandit
  expansion: help
  amount: 1
  unit: extra die
  who: Anyone
  when: Before the roll
  text: Add to the dice that the captain must roll on this leg.

- id: mooring-line
  name: Mooring Line
  icon: anchor
  count: 0
  effect: mooring-line
  expansion: help
  who: Anyone ashore
  when: After a leg is passed
  text: The vessel does not move after all. Command passes, and the leg must be flown again.

# Rowboat

- id: cloud-rowboat
  name: Cloud Rowboat
  count: 0
  effect: rowboat
  expansion: rowboat
  hazard: clouds
  who: Anyone aboard the airship
  when: Instead of staying or leaving; as captain, before declaring
  text: >-
    Fly on alone in the rowboat, if it is free. A lone captain may go after a failure.

- id: lightning-rowboat
  name: Lightning Rowboat
  count: 0
  effect: rowboat
  expansion: rowboat
  hazard: lightning
  who: Anyone aboard the airship
  when: Instead of staying or leaving; as captain, before declaring
  text: >-
    Fly on alone in the rowboat, if it is free. A lone captain may go after a failure.

- id: bird-rowboat
  name: Bird Rowboat
  count: 0
  effect: rowboat
  expansion: rowboat
  hazard: birds
  who: Anyone aboard the airship
  when: Instead of staying or leaving; as captain, before declaring
  text: >-
    Fly on alone in the rowboat, if it is free. A lone captain may go after a failure.

- id: pirate-rowboat
  name: Pirate Rowboat
  count: 0
  effect: rowboat
  expansion: rowboat
  hazard: pirates
  who: Anyone aboard the airship
  when: Instead of staying or leaving; as captain, before declaring
  text: >-
    Fly on alone in the rowboat, if it is free. A lone captain may go after a failure.

- id: desperate-need
  name: Desperate Need
  icon: card-pickup
  count: 0
  effect: desperate-need
  expansion: rowboat
  who: Anyone
  when: Before the roll
  text: Take a card at random from another player’s hand.

- id: new-equipment
  name: New Equipment
  icon: toolbox
  count: 0
  effect: new-equipment
  expansion: rowboat
  who: Anyone
  when: Before the roll
  text: Discard any cards from your hand, then draw as many.

- id: spy
  name: Spy
  icon: spy
  count: 0
  effect: spy
  expansion: rowboat
  who: Anyone
  when: Before the roll
  text: Look at another player’s hand, and show it to nobody else.

# Grapnel

- id: grapnel
  name: Grapnel
  icon: grapple
  count: 0
  effect: grapnel
  expansion: grapnel
  who: A passenger who has just got off
  when: After the airship arrives
  text: Shuffle the treasure that you drew on this leg back into its pile, and climb aboard again.

- id: instructor
  name: Instructor
  icon: graduate-cap
  count: 0
  effect: instructor
  expansion: grapnel
  who: Anyone
  when: As you draw a treasure
  text: >-
    Look through the city’s pile and secretly take the treasure of your choice. Shuffle the rest.
