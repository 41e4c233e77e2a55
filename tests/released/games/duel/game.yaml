format: 1
title: Duel
players: {min: 2, max: 3}
decks:
  cards:
    deal: 3
    fields:
      power: {type: integer}
      effect: {type: text, required: false}
    cards:
      - {name: Dagger, power: 1, count: 8}
      - {name: Shield, power: 2, count: 4, effect: draw}
      - {name: Sword, power: 4, count: 6, effect: steal}
rules:
  tricks_to_win: 3
  luck:
    die: 2d6
    bands:
      - {from: 2, to: 6, result: slip, label: A slip, bonus: 0}
      - {from: 7, result: hit, label: A hit, bonus: 2}
