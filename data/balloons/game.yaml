format: 1
title: Balloons
subtitle: Up and away with dogs, cats and badgers
description: >-
  The animals are waiting in their baskets. Find a balloon for each of them, remember where the
  others lie, and send the most adventurers into the sky.
credits:
  - An unofficial fan edition, in its own words and pictures. It follows HABA's *Aufbruch ins Abenteuer*.
players: {min: 2, max: 4}
minutes: {min: 15, max: 20}
age: 5
balance: {turns: {min: 25, max: 120}, seat: 15, card: 15}  # see docs/playtest.md
engine: balloons

rules:
  gear_wheels: 1  # for each player
  several_baskets: false  # whether a player may have more than one of a species waiting
  points: {flown: 1, waiting: 0}  # for each adventurer
  ending: targets  # or pile
  targets_to_end: 3  # face up, where the ending is targets
  cards_left: 1  # in the pile, where the ending is pile

terms:
  kind: [balloon, basket, target]
  species:
    dog: {label: Dog, plural: dogs}
    cat: {label: Cat, plural: cats}
    badger: {label: Badger, plural: badgers}
  colour:  # each has a pattern too, for colour-blind players and grey printers
    red: {label: Red, species: dog, color: "#e8352e", pattern: stripes}
    turquoise: {label: Turquoise, species: cat, color: "#00aaa6", pattern: spots}
    brown: {label: Brown, species: badger, color: "#8a5226", pattern: zigzags}

decks:
  cards:
    label: Adventure deck
    cards: cards.yaml
    size: [63.5, 63.5]
    front: "balloons/{{ card.kind }}.yaml"
    back: balloons/back.yaml
    fields:
      kind: {term: kind}
      colour: {term: colour, required: false, description: Of a balloon.}
      species: {term: species, required: false, description: Of a basket.}
      adventurers: {type: integer, min: 1, required: false, description: In a basket.}
      look: {type: integer, min: 1, default: 1, description: Which drawing its first animal is.}
    expect:
      total: 53
      by:
        kind: {balloon: 30, basket: 18, target: 5}
        colour: {red: 10, turquoise: 10, brown: 10}
        species: {dog: 6, cat: 6, badger: 6}
        adventurers: {1: 6, 2: 6, 3: 6}

pieces:
  gears:
    label: Gear wheels
    kind: round
    size: 44
    front: balloons/gear.yaml
    fields: {paint: color}
    cards:
      - {name: Yellow Gear, paint: "#ffc928"}
      - {name: Green Gear, paint: "#6cc04a"}
      - {name: Purple Gear, paint: "#a678dc"}
      - {name: Orange Gear, paint: "#ff8f33"}

booklet: {text: rules.md, theme: balloons/booklet.yaml, examples: examples.yaml, rulings: rulings.yaml}
box: {template: balloons/box.yaml}

variants:
  younger:
    label: Younger
    description: No targets to decide about. The game ends when the pile runs low.
    rules: {ending: pile}
    decks:
      cards:
        counts: {target: 0}
        expect: {total: 48, by: {kind: {target: 0}}}
  professional:
    label: Professional
    description: Keep as many baskets as you dare, but adventurers left waiting count against you.
    rules: {several_baskets: true, points: {waiting: -1}}
