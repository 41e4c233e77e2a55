# A card of an expansion has a count of 0 here; its variant in game.yaml gives the real one.
# Its words are those of its `effect`, under `terms` in game.yaml.

- id: compass
  name: Compass
  icon: compass
  count: 20
  effect: tool
  expansion: base
  hazard: clouds
  amount: 1

- id: lightning-arrester
  name: Lightning Arrester
  icon: tesla-coil
  count: 18
  effect: tool
  expansion: base
  hazard: lightning
  amount: 1

- id: foghorn
  name: Foghorn
  icon: bugle-call
  count: 16
  effect: tool
  expansion: base
  hazard: birds
  amount: 1

- id: cannon
  name: Cannon
  icon: pirate-cannon
  count: 14
  effect: tool
  expansion: base
  hazard: pirates
  amount: 1

- id: turbo
  name: Turbo
  icon: turbine
  suit: wild
  count: 8
  effect: turbo
  expansion: base

- id: ejection
  name: Ejection
  icon: falling
  count: 2
  effect: ejection
  expansion: base

- id: jetpack
  name: Jetpack
  icon: jetpack
  count: 2
  effect: jetpack
  expansion: base

- id: alternative-route
  name: Alternative Route
  icon: direction-signs
  count: 2
  effect: alternative-route
  expansion: base

- id: wind-gust
  name: Wind Gust
  icon: whirlwind
  count: 2
  effect: wind-gust
  expansion: base

# Help

- id: help-compass
  name: Help with Clouds
  icon: compass
  count: 0
  effect: help
  expansion: help
  hazard: clouds
  amount: 1

- id: help-lightning-arrester
  name: Help with Lightning
  icon: tesla-coil
  count: 0
  effect: help
  expansion: help
  hazard: lightning
  amount: 1

- id: help-foghorn
  name: Help with Birds
  icon: bugle-call
  count: 0
  effect: help
  expansion: help
  hazard: birds
  amount: 1

- id: help-cannon
  name: Help with Pirates
  icon: pirate-cannon
  count: 0
  effect: help
  expansion: help
  hazard: pirates
  amount: 1

- id: master-compass
  name: Master Compass
  icon: compass
  count: 0
  effect: tool
  expansion: help
  hazard: clouds
  amount: 2

- id: twin-arrester
  name: Twin Arrester
  icon: lightning-arc
  count: 0
  effect: tool
  expansion: help
  hazard: lightning
  amount: 2

- id: great-foghorn
  name: Great Foghorn
  icon: french-horn
  count: 0
  effect: tool
  expansion: help
  hazard: birds
  amount: 2

- id: double-cannon
  name: Double Cannon
  icon: cannon
  count: 0
  effect: tool
  expansion: help
  hazard: pirates
  amount: 2

- id: bandit
  name: Bandit
  icon: bandit
  count: 0
  effect: bandit
  expansion: help
  amount: 1

- id: mooring-line
  name: Mooring Line
  icon: anchor
  count: 0
  effect: mooring-line
  expansion: help

# Rowboat

- id: cloud-rowboat
  name: Cloud Rowboat
  count: 0
  effect: rowboat
  expansion: rowboat
  hazard: clouds

- id: lightning-rowboat
  name: Lightning Rowboat
  count: 0
  effect: rowboat
  expansion: rowboat
  hazard: lightning

- id: bird-rowboat
  name: Bird Rowboat
  count: 0
  effect: rowboat
  expansion: rowboat
  hazard: birds

- id: pirate-rowboat
  name: Pirate Rowboat
  count: 0
  effect: rowboat
  expansion: rowboat
  hazard: pirates

- id: desperate-need
  name: Desperate Need
  icon: card-pickup
  count: 0
  effect: desperate-need
  expansion: rowboat

- id: new-equipment
  name: New Equipment
  icon: toolbox
  count: 0
  effect: new-equipment
  expansion: rowboat

- id: spy
  name: Spy
  icon: spy
  count: 0
  effect: spy
  expansion: rowboat

# Grapnel

- id: grapnel
  name: Grapnel
  icon: grapple
  count: 0
  effect: grapnel
  expansion: grapnel

- id: instructor
  name: Instructor
  icon: graduate-cap
  count: 0
  effect: instructor
  expansion: grapnel
