format: 1
title: Voyage
subtitle: A daring flight between floating cities
description: >-
  Take turns at the helm of one airship, bound for ever richer cities in the sky.
  Step ashore with a modest treasure, or trust the captain for one more leg.
credits:
  - An unofficial fan edition that follows Celestia, by Aaron Weissblum, published by BLAM!
players: {min: 2, max: 6}
engine: voyage
rules: rules.yaml

terms:
  hazard:  # `tool` names the card that beats it
    clouds: {label: Clouds, tool: Compass}
    lightning: {label: Lightning, tool: Lightning Arrester}
    birds: {label: Birds, tool: Foghorn}
    pirates: {label: Pirates, tool: Cannon}
  city:  # in the order flown; `number` is its least treasure, `dice` are rolled to reach it
    larkspur: {label: Larkspur, number: 1, dice: 0}
    tinwhistle: {label: Tinwhistle, number: 2, dice: 2}
    bellwether: {label: Bellwether, number: 4, dice: 2}
    saffron: {label: Saffron, number: 6, dice: 2}
    glasshaven: {label: Glasshaven, number: 9, dice: 3}
    vespergate: {label: Vespergate, number: 12, dice: 3}
    halcyon: {label: Halcyon, number: 15, dice: 3}
    starfall: {label: Starfall, number: 20, dice: 4}
    aurelia: {label: Aurelia, number: 25, dice: 4}
  expansion:
    base: {label: Base game}
    help: {label: Help}
    rowboat: {label: Rowboat}
    grapnel: {label: Grapnel}

decks:
  equipment:
    label: Equipment
    cards: equipment.yaml
    size: poker
    deal: {2: 8, 3: 8, 4: 6, 5: 6, 6: 6}
    fields:
      effect: {type: text, description: What the engine does with the card.}
      expansion: {term: expansion}
      hazard: {term: hazard, required: false}
      amount: {type: integer, min: 1, max: 9, required: false, description: The size of its effect.}
      unit: {type: text, required: false, description: Printed after the amount.}
      who: {type: text, description: Who may play it.}
      when: {type: text, description: When it may be played.}
      text: {type: text, description: What it does.}
    expect:
      total: 84
      by:
        expansion: {base: 84, help: 0, rowboat: 0, grapnel: 0}
  treasures:
    label: Treasures
    cards: treasures.yaml
    size: poker
    piles: city
    fields:
      city: {term: city}
      value: {type: integer, min: 0}
      effect: {type: text, required: false}
      expansion: {term: expansion, default: base}
      who: {type: text, required: false}
      when: {type: text, required: false}
      text: {type: text, required: false}
    expect:
      total: 78
      by:
        city:
          larkspur: 11
          tinwhistle: 11
          bellwether: 10
          saffron: 10
          glasshaven: 9
          vespergate: 9
          halcyon: 6
          starfall: 6
          aurelia: 6
  characters:
    label: Characters
    cards: characters.yaml
    size: poker
    two_sided: true
    fields:
      role: {type: text}
      effect: {type: text, description: What the engine does with the power.}
      expansion: {term: expansion}
      hazard: {term: hazard, required: false}
      amount: {type: integer, min: 1, max: 9, required: false, description: The size of its effect.}
      unit: {type: text, required: false, description: Printed after the amount.}
      who: {type: text}
      when: {type: text}
      text: {type: text}
    expect: {total: 0}

variants:
  help:
    label: Help
    description: Passengers can save a failing captain, and everyone is a character with a power.
    rules: {reserve_jetpacks: true}
    decks:
      equipment:
        counts:
          help-compass: 2
          help-lightning-arrester: 3
          help-foghorn: 4
          help-cannon: 5
          master-compass: 2
          twin-arrester: 2
          great-foghorn: 2
          double-cannon: 2
          bandit: 2
          mooring-line: 2
        expect: {total: +26, by: {expansion: {help: +26}}}
      characters:
        counts: {gambler: 1, mutineer: 1, corsair: 1, tinker: 1, navigator: 1, mesmerist: 1}
        deal: 1
        expect: {total: +6}
  rowboat:
    label: Rowboat
    description: One player may strike out alone in a rowboat, and cards are played before the roll.
    rules: {reserve_jetpacks: true}
    decks:
      equipment:
        counts:
          cloud-rowboat: 1
          lightning-rowboat: 1
          bird-rowboat: 1
          pirate-rowboat: 1
          desperate-need: 2
          new-equipment: 2
          spy: 2
        expect: {total: +10, by: {expansion: {rowboat: +10}}}
  grapnel:
    label: Grapnel
    description: Climb back aboard after getting off, or take your pick of a city's treasures.
    rules: {reserve_jetpacks: true}
    decks:
      equipment:
        counts: {grapnel: 2, instructor: 2}
        expect: {total: +4, by: {expansion: {grapnel: +4}}}

kit: {variants: [help, rowboat, grapnel]}
