# A table laid for two. The numbers are those of the steps in the booklet.
include: victorian/theme.yaml
low_ink: own

components:
  step:
    params: {number: }
    size: [5, 5]
    elements:
      - {type: ellipse, fill: "{{ 'navy' if ink == 'full' else 'white' }}", stroke: "{{ 'white' if ink == 'full' else 'navy' }}", stroke_width: 0.7}
      - {type: text, style: figure, text: "{{ number }}", size: 9, color: "{{ 'white' if ink == 'full' else 'navy' }}"}
  place:
    params: {seat: }
    elements:
      - {type: piece, name: "{{ game.pieces['ship-sheets'].cards[seat] }}", box: [0, 0, 27, 11.7]}
      - type: piece
        for: n in range(2)
        name: "{{ game.pieces.seals.cards[seat] }}"
        box: ["{{ 8.5 + 5.5 * n }}", 14, 4.5, 4.5]
      - type: group
        for: kind in [decks.crew, decks.attachments]
        let: {dealt: "{{ [kind.deal[game.players.min], 6] | min }}"}
        box: ["{{ 29 + 11.5 * loop.index0 }}", 0, 10, 26]
        elements:
          - {type: card, for: "one in kind.cards[seat * dealt:(seat + 1) * dealt]", name: "{{ one }}", box: [0, "{{ 2.3 * loop.index0 }}", 10, 14]}

elements:
  - {type: rect, radius: 3, corners: scoop, fill: "{{ '#dcc99c' if ink == 'full' else 'none' }}", stroke: brass, stroke_width: 0.6}
  - {type: board, box: [3, 3, 82, 58]}
  - {type: piece, name: Round marker, box: [8, 49.6, 4.6, 4.6]}
  - {type: piece, for: n in range(2), name: "{{ game.pieces['score-markers'].cards[n] }}", box: [25.6, "{{ 56 + 1.6 * n }}", 3, 3]}
  - {type: piece, name: "{{ game.pieces.pawns.cards[0] }}", box: [43, 13.6, 5.4, 5.6]}
  - {type: piece, name: "{{ game.pieces.pawns.cards[1] }}", box: [55.5, 22.6, 5.4, 5.6]}

  - type: group
    for: kind in decks.values()
    box: ["{{ 87.5 + 9.5 * loop.index0 }}", 6, 8.6, 12]
    elements:
      - {type: card, for: n in range(3), name: "{{ kind.cards[0] }}", side: back, box: ["{{ 0.4 - 0.2 * n }}", "{{ 0.6 - 0.3 * n }}", 8.4, 11.7]}
  - type: group
    for: strip in game.pieces['mission-office'].cards[:2]
    box: [87.5, "{{ 25 + 18.5 * loop.index0 }}", 27.9, 17]
    elements:
      - {type: piece, name: "{{ strip }}", box: [0, 0, 27.9, 4]}
      - {type: rect, for: n in range(3), box: ["{{ 0.5 + 9.3 * n }}", 4.9, 8.3, 11.6], radius: 0.6, stroke: bronze, stroke_width: 0.4, dash: [1.5, 1.2]}
      - {type: piece, for: letter in strip.desks, name: "{{ letter }}", deck: mission-markers, box: ["{{ 0.3 + 9.3 * loop.index0 }}", 0.3, 3.4, 3.4]}

  - {type: place, for: n in range(2), seat: "{{ n }}", box: ["{{ 5 + 57.5 * n }}", 65, 51, 25]}

  - {type: step, number: 1, box: [1.5, 1.5, 5, 5]}
  - {type: step, number: 1, box: [111.5, 20, 5, 5]}
  - {type: step, number: 2, box: [111.5, 2, 5, 5]}
  - {type: step, number: 3, box: [42.3, 84.5, 5, 5]}
  - {type: step, number: 4, box: [7, 78.8, 5, 5]}
  - {type: step, number: 5, box: [2, 63, 5, 5]}
  - {type: step, number: 6, box: [18.8, 52, 5, 5]}
  - {type: step, number: 7, box: [47.5, 9.5, 5, 5]}
