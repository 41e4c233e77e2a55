format: 1
title: Voyage
subtitle: A daring flight between floating cities
description: >-
  Take turns at the helm of one airship, bound for ever richer cities in the sky.
  Step ashore with a modest treasure, or trust the captain for one more leg.
credits:
  - An unofficial fan edition that follows Celestia, by Aaron Weissblum, published by BLAM!
players: {min: 2, max: 6}
minutes: {min: 30, max: 40}
age: 8
balance: {turns: {min: 15, max: 120}, seat: 15, card: 25}  # see docs/playtest.md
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
  hazard:  # `die` is its name before "die"
    clouds: {label: Clouds, die: cloud, color: "#1c64b0", sky: ["#173f8f", "#4a9be0", "#cdeefc"], icon: voyage/art/clouds.svg}
    lightning: {label: Lightning, die: lightning, color: "#a86400", sky: ["#b86a08", "#f5b82e", "#fff0b0"], icon: voyage/art/lightning.svg}
    birds: {label: Birds, die: bird, color: "#17744e", sky: ["#0d5247", "#3fae7c", "#e0f5b8"], icon: voyage/art/birds.svg}
    pirates: {label: Pirates, die: pirate, color: "#b8283a", sky: ["#6e1438", "#e0484a", "#ffcf9e"], icon: skull-crossed-bones}
  calm: {clear: Clear sky}  # the die's other face
  city:  # in the order flown; `number` is its least treasure, `dice` are rolled to reach it, `art` is in voyage/art
    larkspur: {label: Larkspur, number: 1, dice: 0, color: "#2d7a5c", sky: ["#3f8fb4", "#9fd8c4", "#fff2b8"], art: larkspur, motto: Where every voyage begins}
    tinwhistle: {label: Tinwhistle, number: 2, dice: 2, color: "#a04a2c", sky: ["#16505e", "#3f9c9c", "#f6dca8"], art: tinwhistle, motto: Hear it before you see it}
    bellwether: {label: Bellwether, number: 4, dice: 2, color: "#2f5aa8", sky: ["#2a4fa0", "#7fa8e4", "#ffdcc8"], art: bellwether, motto: A chime for every wind}
    saffron: {label: Saffron, number: 6, dice: 2, color: "#b04418", sky: ["#a82c48", "#f2843c", "#ffe08a"], art: saffron, motto: Follow your nose}
    glasshaven: {label: Glasshaven, number: 9, dice: 3, color: "#17708c", sky: ["#123c78", "#2496b8", "#b4f4e4"], art: glasshaven, motto: Winter in a rainbow}
    vespergate: {label: Vespergate, number: 12, dice: 3, color: "#663c9e", sky: ["#261a5e", "#7a48a8", "#f4a4c0"], art: vespergate, motto: The door to the evening}
    halcyon: {label: Halcyon, number: 15, dice: 3, color: "#b03468", sky: ["#7c3484", "#f0809c", "#ffe4c0"], art: halcyon, motto: Above all weather}
    starfall: {label: Starfall, number: 20, dice: 4, color: "#38429c", sky: ["#0c0e34", "#26348c", "#7fa0e8"], art: starfall, motto: Bring a wish and a helmet}
    aurelia: {label: Aurelia, number: 25, dice: 4, color: "#94560c", sky: ["#5a1c58", "#d8583c", "#ffd060"], art: aurelia, motto: Where the sun comes home}
  expansion:  # `mark` is printed on its cards, for sorting
    base: {}
    help: {label: Help, mark: H, icon: life-buoy}
    rowboat: {label: Rowboat, mark: R, icon: paddles}
    grapnel: {label: Grapnel, mark: G}
  suit:  # the colours of equipment that has no hazard
    special: {color: "#663c9e", sky: ["#2b2a72", "#a4509a", "#ffc9a0"]}
    wild: {color: "#3d4266", sky: ["#1d2044", "#747ca8", "#f4ecdc"]}
  seat:  # the kit has as many as the most players
    Sun: {color: "#b85c00", icon: sun}
    Moon: {color: "#38429c", icon: moon}
    Star: {color: "#b03468", icon: round-star}
    Anchor: {color: "#12747c", icon: anchor}
    Feather: {color: "#4c7420", icon: feather}
    Gem: {color: "#4a4458", icon: cut-diamond}
    Bell: {color: "#a32424", icon: ringing-bell}
    Key: {color: "#1c64b0", icon: key}

  # The cards print these labels, and the engine follows their ids.
  player:
    anyone: Anyone
    aboard: Anyone aboard
    airship: Anyone aboard the airship
    captain: The captain
    passenger: A passenger
    ashore: Anyone ashore
    got-off: A passenger who has just got off
  moment:  # in the order of a leg; `short` is for the booklet's tables
    before-roll: Before the roll
    deciding: As you choose to stay or leave
    boarding: {label: "Instead of staying or leaving; as captain, before declaring", short: To board the rowboat}
    after-deciding: {label: After the passengers decide, short: Before or after the declaration}
    before-declaring: {label: "After the passengers decide, before the declaration", short: Before the declaration only}
    after-declaring: After the declaration
    after-failure: After a failed declaration
    paying: Paying for a leg
    crashing: Instead of crashing
    passed: After a leg is passed
    arrived: After the airship arrives
    drawing: As you draw a treasure

  # What the engine does with a card, and all that the card says. A `badge` is printed on its
  # picture, and `all` stands for its cards in the quick reference.
  effect:
    tool:
      who: captain
      when: paying
      badge: &beats Beats {{ card.amount }} {{ card.hazard.die or card.hazard }} {{ 'die' if card.amount == 1 else 'dice' }}
      text: >-
        {% if card.amount == 1 %}If your tools are enough for the whole leg, you must pay.{% else %}An
        upgraded tool. If you need it, you must spend it, even on a single die.{% endif %}
    turbo:
      who: captain
      when: paying
      text: Stands in for any one tool that you lack. You may keep it instead, and declare failure.
    ejection:
      who: airship
      when: after-deciding
      text: Put a passenger off, never the captain. They draw a treasure from this city. Not at an emptied city.
    jetpack:
      who: aboard
      when: after-failure
      text: >-
        Leave the falling vessel and draw a treasure from the city it left. With any expansion,
        reserve it until the crash.
    alternative-route:
      who: aboard
      when: after-declaring
      text: The captain picks one or more dice, rerolls them and declares again.
    wind-gust:
      who: anyone
      when: after-deciding
      text: The captain rerolls every clear die. Any declaration is made again.
    spyglass:
      who: captain
      when: crashing
      text: Give it up to pass a failed leg without paying. If you keep it, it scores.

    help:
      who: passenger
      when: after-failure
      all: Help cards
      badge: *beats
      text: >-
        Offer it in secret, to beat {{ card.hazard | lower }} for the captain. Left in your hand, it costs
        {{ rules.help_penalty }} {{ rules.help_penalty | plural('point') }} at the end.
    bandit:
      who: anyone
      when: before-roll
      badge: "{{ card.amount }} extra {{ 'die' if card.amount == 1 else 'dice' }}"
      text: Add to the dice that the captain must roll on this leg.
    mooring-line:
      who: ashore
      when: passed
      text: The vessel does not move after all. Command passes, and the leg must be flown again.
    reroll-all:
      who: captain
      when: after-deciding
      text: Give up one of your treasures to reroll all the dice.
    take-command:
      who: passenger
      when: before-declaring
      text: Take command, and face the dice. The old captain is now a passenger.
    ignore-hazard:
      who: captain
      when: before-declaring
      text: Ignore all {{ card.hazard | lower }} on this leg.
    rummage:
      who: aboard
      when: after-failure
      badge: "{{ card.amount }} new {{ 'card' if card.amount == 1 else 'cards' }}"
      text: Draw new cards. Tools among them may pay for hazards that the captain still faces. Keep the rest.
    fewer-dice:
      who: captain
      when: before-roll
      badge: "{{ card.amount }} {{ 'die' if card.amount == 1 else 'dice' }} fewer"
      text: Roll fewer dice on this leg. If none are left, the sky is clear.
    persuade:
      who: passenger
      when: deciding
      text: Name a passenger who has yet to decide. They must choose as you did.

    rowboat:
      who: airship
      when: boarding
      all: Rowboat cards
      badge: Ignores {{ card.hazard }}
      text: Fly on alone in the rowboat, if it is free. A lone captain may go after a failure.
    desperate-need:
      who: anyone
      when: before-roll
      text: Take a card at random from another player’s hand.
    new-equipment:
      who: anyone
      when: before-roll
      text: Discard any cards from your hand, then draw as many.
    spy:
      who: anyone
      when: before-roll
      text: Look at another player’s hand, and show it to nobody else.

    grapnel:
      who: got-off
      when: arrived
      text: Shuffle the treasure that you drew on this leg back into its pile, and climb aboard again.
    instructor:
      who: anyone
      when: drawing
      text: Look through the city’s pile and secretly take the treasure of your choice. Shuffle the rest.

decks:
  equipment:
    label: Equipment
    cards: equipment.yaml
    size: poker
    front: voyage/equipment.yaml
    back: voyage/equipment-back.yaml
    deal: {2: 8, 3: 8, 4: 6, 5: 6, 6: 6}
    fields:
      effect: {term: effect}
      <<: &words
        who: {term: player, from: effect}
        when: {term: moment, from: effect}
        badge: {from: effect, required: false}
        text: {from: effect}
      expansion: {term: expansion}
      hazard: {term: hazard, required: false}
      amount: {type: integer, min: 1, max: 9, required: false, description: The size of its effect.}
      icon: {type: icon, default: toolbox}
      suit: {term: suit, default: special}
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
      effect: {term: effect, required: false}
      <<: *words
      expansion: {term: expansion, default: base}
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
      effect: {term: effect}
      <<: *words
      expansion: {term: expansion}
      hazard: {term: hazard, required: false}
      amount: {type: integer, min: 1, max: 9, required: false, description: The size of its effect.}
    expect: {total: 0}

pieces:
  cities:
    label: City tiles
    <<: &tile {kind: mat, size: [96, 65]}
    front: voyage/pieces/city.yaml
    generate:
      - for: {city: "{{ terms.city }}"}
        card: {id: "{{ city }}", name: "{{ city }}"}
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
  aids:  # a Help offer is hidden under one
    label: Player aids
    kind: mat
    size: [101, 76]
    front: voyage/pieces/aid.yaml
    <<: &one-a-seat
      generate:
        - for: {seat: "{{ (terms.seat.values() | list)[:game.players.max] }}"}
          card: {name: "{{ seat }}"}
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
    generate:  # six faces make a cube
      - for: {die: "{{ range(1, rules.most_dice + 1) }}", roll: "{{ range(1, 7) }}"}
        card:
          id: "{{ 'abcdefghij'[die - 1] | default(die) }}{{ roll }}"
          result: "{{ rules.event_die.bands | selectattr('from', 'le', roll) | sort(attribute='from') | map(attribute='result') | list | last }}"

checks:
  - that: terms.seat | length >= game.players.max
    else: "{{ game.players.max }} players need as many pawns, so add to terms.seat."
  - that: rules.event_die.die | string | lower in ['6', 'd6', '1d6']
    else: The event die is printed as a cube, so it must have six sides.
  - for: band in rules.event_die.bands
    that: band.get('to', band.from) <= 6
    else: The aids would give {{ band.label }} for a roll of {{ band.to }}, which no die shows.
  - for: hazard in terms.hazard.values()
    that: hazard in rules.event_die.bands | map(attribute='result')
    else: No face of the event die shows {{ hazard }}, so its cards are of no use.
  - for: city in terms.city.values()
    that: city in decks.treasures.cards | map(attribute='city')
    else: "{{ city }} has no treasures, so the airship would never call there."
  - for: city in (terms.city.values() | list)[:1]
    that: city.dice == 0
    else: No leg leads to {{ city }}, so it takes no dice.
  - for: city in (terms.city.values() | list)[1:]
    that: city.number > (terms.city.values() | list)[loop.index0].number
    else: The tiles are laid by number, so {{ city }} needs a higher one than the city before it.
  # `balance` sets a card against the rest of its pile, so it may miss a slip in the commonest.
  - for: card in decks.treasures.cards | selectattr('count', 'ge', 5)
    that: card.value <= 3 * card.city.number
    else: "{{ card }} is common, yet worth over three times its city's number. To measure it, run: cardgen playtest"
  - for: card in decks.equipment.cards | selectattr('hazard')
    that: not terms.hazard.values() | reject('eq', card.hazard) | map(attribute='die') | select | select('in', card.name | lower) | list
    else: "{{ card }} is for {{ card.hazard | lower }}, but is named after another hazard."
  - for: card in decks.equipment.cards | selectattr('hazard')
    that: card.hazard.id[:4] not in card.name | lower or card.hazard.id[:4] in card.hazard | lower
    else: "{{ card }} is still named after {{ card.hazard.id }}, which are now {{ card.hazard | lower }}."
  - for: player in terms.player.values()
    that: (player.label | lower).split() | last not in terms.player.keys() | reject('eq', player)
    else: The engine takes "{{ player }}" for `{{ player.id }}`, but these words name another player.
  - for: moment in terms.moment.values()
    that: >-
      not (moment.id.startswith('before') and 'after' in moment.label | lower and 'before' not in moment.label | lower)
      and not (moment.id.startswith('after') and 'before' in moment.label | lower and 'after' not in moment.label | lower)
    else: The engine takes "{{ moment }}" for `{{ moment.id }}`, which is the opposite.
  - for: city in terms.city.values()
    that: terms.city.values() | selectattr('label', 'eq', city.label) | first == city
    else: Another city is called {{ city }}, so their treasures could not be sorted.
  - for: card in decks.equipment.cards | selectattr('amount')
    that: card.amount | string in card.badge ~ card.text or card.amount | words in (card.badge ~ card.text) | lower
    else: The words of {{ card }} do not give its amount, {{ card.amount }}.
  - for: card in decks.equipment.cards | selectattr('id', 'in', terms.effect)
    that: card.effect == card.id
    else: The booklet teaches {{ card }} as "{{ card.id }}", so another effect needs another id.
  - for: card in decks.equipment.cards + decks.treasures.cards + decks.characters.cards
    that: card.expansion == 'base' or card.expansion in game.active_variants
    else: "{{ card }} is marked for {{ card.expansion }}, but is in the game without it."
  - for: card in decks.equipment.cards | selectattr('effect', 'in', ['help', 'rowboat'])
    that: card.expansion == card.effect
    else: "{{ card }} needs the rules of the {{ card.effect }} expansion, so it must belong to it."
  - for: expansion in terms.expansion.values() | selectattr('mark')
    that: terms.expansion.values() | selectattr('mark', 'eq', expansion.mark) | first == expansion
    else: Another expansion has the mark {{ expansion.mark }}, so their cards could not be sorted.
  - for: hazard in terms.hazard.values()
    that: terms.hazard.values() | selectattr('icon', 'eq', hazard.icon) | first == hazard
    else: Another hazard has the emblem of {{ hazard }}, so their faces of the die would look alike.
  - for: seat in game.pieces.pawns.cards | map(attribute='seat')
    that: terms.seat.values() | selectattr('icon', 'eq', seat.icon) | first == seat
    else: Another seat has the emblem of {{ seat }}, by which players match a pawn to an aid.
  - that: (not rules.reserve_jetpacks) == (not game.active_variants | select('in', terms.expansion) | list)
    else: The Jetpack's text and the booklet say that it is reserved with any expansion, and only then.
  - that: game.pieces.rowboat.total == ([decks.equipment | selectattr('effect', 'eq', 'rowboat') | list | length, 1] | min)
    else: There must be one rowboat mat if there are rowboat cards, and otherwise none.
  - for: name in ['airship', 'captain']
    that: game.pieces[name].total
    else: The booklet's setup needs the {{ game.pieces[name].label | lower }}, but no copy is printed.
  - that: game.pieces.aids.width >= decks.equipment.height + 12 and game.pieces.aids.height >= decks.equipment.width + 12
    else: An aid must overlap an equipment card by 6 mm all round, to hide an offer of Help.

booklet:
  text: rules.md
  theme: voyage/booklet/theme.yaml
  examples: examples.yaml
  rulings: rulings.yaml
  check_prose: true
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
