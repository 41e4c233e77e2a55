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

fonts:
  Limelight: voyage/fonts/limelight/Limelight_400Regular.ttf
  Jost:
    regular: voyage/fonts/jost/Jost_400Regular.ttf
    italic: voyage/fonts/jost/Jost_400Regular_Italic.ttf
    bold: voyage/fonts/jost/Jost_600SemiBold.ttf
    bold_italic: voyage/fonts/jost/Jost_600SemiBold_Italic.ttf

# A `sky` is the colours of a poster, from the zenith down.
terms:
  hazard:  # `tool` names the card that beats it; `die` is its name before "die"
    clouds: {label: Clouds, die: cloud, tool: Compass, color: "#1c64b0", sky: ["#173f8f", "#4a9be0", "#cdeefc"], icon: voyage/art/clouds.svg}
    lightning: {label: Lightning, die: lightning, tool: Lightning Arrester, color: "#a86400", sky: ["#b86a08", "#f5b82e", "#fff0b0"], icon: voyage/art/lightning.svg}
    birds: {label: Birds, die: bird, tool: Foghorn, color: "#17744e", sky: ["#0d5247", "#3fae7c", "#e0f5b8"], icon: voyage/art/birds.svg}
    pirates: {label: Pirates, die: pirate, tool: Cannon, color: "#b8283a", sky: ["#6e1438", "#e0484a", "#ffcf9e"], icon: skull-crossed-bones}
  city:  # in the order flown; `number` is its least treasure, `dice` are rolled to reach it
    larkspur: {label: Larkspur, number: 1, dice: 0, color: "#2d7a5c", sky: ["#3f8fb4", "#9fd8c4", "#fff2b8"]}
    tinwhistle: {label: Tinwhistle, number: 2, dice: 2, color: "#a04a2c", sky: ["#16505e", "#3f9c9c", "#f6dca8"]}
    bellwether: {label: Bellwether, number: 4, dice: 2, color: "#2f5aa8", sky: ["#2a4fa0", "#7fa8e4", "#ffdcc8"]}
    saffron: {label: Saffron, number: 6, dice: 2, color: "#b04418", sky: ["#a82c48", "#f2843c", "#ffe08a"]}
    glasshaven: {label: Glasshaven, number: 9, dice: 3, color: "#17708c", sky: ["#123c78", "#2496b8", "#b4f4e4"]}
    vespergate: {label: Vespergate, number: 12, dice: 3, color: "#663c9e", sky: ["#261a5e", "#7a48a8", "#f4a4c0"]}
    halcyon: {label: Halcyon, number: 15, dice: 3, color: "#b03468", sky: ["#7c3484", "#f0809c", "#ffe4c0"]}
    starfall: {label: Starfall, number: 20, dice: 4, color: "#38429c", sky: ["#0c0e34", "#26348c", "#7fa0e8"]}
    aurelia: {label: Aurelia, number: 25, dice: 4, color: "#94560c", sky: ["#5a1c58", "#d8583c", "#ffd060"]}
  expansion:  # `mark` is printed on its cards, for sorting
    base: {label: Base game}
    help: {label: Help, mark: H, icon: life-buoy}
    rowboat: {label: Rowboat, mark: R, icon: paddles}
    grapnel: {label: Grapnel, mark: G, icon: grapple}
  suit:  # the colours of equipment that has no hazard
    special: {color: "#663c9e", sky: ["#2b2a72", "#a4509a", "#ffc9a0"]}
    wild: {color: "#3d4266", sky: ["#1d2044", "#747ca8", "#f4ecdc"]}
  seat:
    Sun: {color: "#b85c00", icon: sun}
    Moon: {color: "#38429c", icon: moon}
    Star: {color: "#b03468", icon: round-star}
    Anchor: {color: "#12747c", icon: anchor}
    Feather: {color: "#4c7420", icon: feather}
    Gem: {color: "#4a4458", icon: cut-diamond}

decks:
  equipment:
    label: Equipment
    cards: equipment.yaml
    size: poker
    front: voyage/equipment.yaml
    back: voyage/equipment-back.yaml
    deal: {2: 8, 3: 8, 4: 6, 5: 6, 6: 6}
    fields:
      effect: {type: text, description: What the engine does with the card.}
      expansion: {term: expansion}
      hazard: {term: hazard, required: false}
      amount: {type: integer, min: 1, max: 9, required: false, description: The size of its effect.}
      unit: {type: text, required: false, description: Printed after the amount on its label.}
      icon: {type: icon, default: toolbox}
      suit: {term: suit, default: special}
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
    front: voyage/treasure.yaml
    back: voyage/treasure-back.yaml
    piles: city
    fields:
      city: {term: city}
      icon: {type: icon, default: open-treasure-chest}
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
    front: voyage/character.yaml
    back: voyage/character-spent.yaml
    two_sided: true
    fields:
      role: {type: text}
      home: {term: city, description: Whose sky is behind the portrait.}
      effect: {type: text, description: What the engine does with the power.}
      expansion: {term: expansion}
      hazard: {term: hazard, required: false}
      amount: {type: integer, min: 1, max: 9, required: false, description: The size of its effect.}
      unit: {type: text, required: false, description: Printed after the amount on its label.}
      who: {type: text}
      when: {type: text}
      text: {type: text}
    expect: {total: 0}

pieces:
  cities:
    label: City tiles
    <<: &tile {kind: mat, size: [96, 65]}
    front: voyage/pieces/city.yaml
    fields: {city: {term: city}}
    cards:
      - {name: Larkspur, city: larkspur, motto: Where every voyage begins}
      - {name: Tinwhistle, city: tinwhistle, motto: Hear it before you see it}
      - {name: Bellwether, city: bellwether, motto: A chime for every wind}
      - {name: Saffron, city: saffron, motto: Follow your nose}
      - {name: Glasshaven, city: glasshaven, motto: Winter in a rainbow}
      - {name: Vespergate, city: vespergate, motto: The door to the evening}
      - {name: Halcyon, city: halcyon, motto: Above all weather}
      - {name: Starfall, city: starfall, motto: Bring a wish and a helmet}
      - {name: Aurelia, city: aurelia, motto: Where the sun comes home}
  airship:
    label: Airship mat
    <<: *tile
    front: voyage/pieces/airship.yaml
    cards: [{name: Airship}]
  rowboat:
    label: Rowboat mat
    <<: *tile
    front: voyage/pieces/rowboat.yaml
    cards: [{name: Rowboat mat, count: 0}]
  aids:  # just large enough to hide a card
    label: Player aids
    kind: mat
    size: [96, 65]
    front: voyage/pieces/aid.yaml
    <<: &one-a-seat
      fields: {seat: {term: seat}}
      cards: seats.yaml
  pawns:
    label: Pawns
    kind: standee
    size: [14, 22]
    front: voyage/pieces/pawn.yaml
    <<: *one-a-seat
  captain:
    label: Captain’s marker
    kind: round
    size: 34
    front: voyage/pieces/captain.yaml
    cards: [{name: Captain}]
  dice:
    label: Event dice
    kind: cube
    size: 17
    front: voyage/pieces/die.yaml
    fields: {roll: {type: integer, min: 1, max: 6}}
    cards: dice.yaml

booklet: {text: rules.md, theme: voyage/booklet/theme.yaml, examples: examples.yaml, rulings: rulings.yaml}
box: {template: voyage/box.yaml}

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
    pieces:
      rowboat: {counts: {rowboat-mat: 1}}
  grapnel:
    label: Grapnel
    description: Climb back aboard after getting off, or take your pick of a city's treasures.
    rules: {reserve_jetpacks: true}
    decks:
      equipment:
        counts: {grapnel: 2, instructor: 2}
        expect: {total: +4, by: {expansion: {grapnel: +4}}}

kit: {variants: [help, rowboat, grapnel]}
