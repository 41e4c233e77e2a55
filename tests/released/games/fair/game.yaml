format: 1
title: Fair
subtitle: A day out
credits: [Icons from game-icons.net]
players: {min: 2, max: 3}
colors: {edge: "#3a2f28", paper: "#fbf3df"}
fonts:
  sign: {regular: rye/Rye_400Regular.ttf}
tokens:
  "[T]": {icon: ticket}
terms:
  ground:
    green: {label: Green, color: "#2f6b3a", icon: palm-tree}
    rink: {label: Rink, color: "#2b5d8a", icon: snowflake-1}
decks:
  stalls:
    cards: stalls.yaml
    front: front.yaml
    back: back.yaml
    deal: 2
    fields:
      grounds: {type: list, of: {term: ground}}
      price: {type: integer, min: 1, max: 9}
      text: text
    expect: {total: 7}
pieces:
  coins: {kind: round, size: 20, front: piece.yaml, cards: [{name: "1", count: 4}]}
  pawns: {kind: standee, size: [22, 18], front: piece.yaml, cards: [{name: A}, {name: B}]}
rules:
  goal: 12
  weather:
    die: 6
    bands:
      - {from: 1, to: 2, result: rain, label: Rain}
      - {from: 3, result: sun, label: Sun}
checks:
  - {that: decks.stalls.total >= 6, else: There are too few stalls.}
variants:
  night:
    label: By night
    players: {max: 4}
    rules: {goal: 15}
    decks:
      stalls:
        add: [{name: Fireworks, count: 2, price: 6, grounds: [green], text: Look up.}]
        expect: {total: +2}
booklet: rules.md
