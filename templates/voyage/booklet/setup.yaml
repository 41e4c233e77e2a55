# A table laid for three. The numbers are those of the steps in the booklet.
include: voyage/parts.yaml
low_ink: own

components:
  step:
    params: {number: }
    size: [5, 5]
    elements:
      - {type: ellipse, fill: "{{ 'gold' if lit else 'white' }}", stroke: midnight, stroke_width: 0.6}
      - {type: text, style: capitals, text: "{{ number }}", size: 9, letter_spacing: 0, color: midnight}
  pile:
    params: {top: }
    elements:
      - {type: card, for: n in range(3), name: "{{ top }}", side: back, shadow: false, box: ["{{ 0.6 - 0.3 * n }}", "{{ 0.6 - 0.3 * n }}", 100% - 0.6, 100% - 0.6]}

elements:
  - {type: rect, radius: 3, corners: bevel, fill: "{{ '#c9cde8' if lit else 'none' }}", stroke: "#c8923c", stroke_width: 0.6}
  - type: group
    for: tile in game.pieces.cities.cards
    box: ["{{ 3 + 22.6 * (loop.index0 % 5) + 22.6 * (loop.index0 // 5) }}", "{{ 3 + 33 * (loop.index0 // 5) }}", 21.6, 31]
    elements:
      - {type: pile, box: [50% - 5.3, 0, 10.6, 14.6], top: "{{ decks.treasures.cards | selectattr('city', 'eq', tile.city) | map(attribute='id') | first }}"}
      - {type: piece, name: "{{ tile }}", box: [0, 15.6, 21.6, 14.6]}
  - {type: piece, name: Airship, box: [3, 34.2, 21.6, 14.6]}
  - {type: piece, for: "pawn in game.pieces.pawns.cards[:3]", name: "{{ pawn }}", box: ["{{ 3.7 + 3.9 * loop.index0 }}", 43, 3.6, 5.3]}
  - {type: pile, box: [3, 52, 10.6, 14.6], top: "{{ decks.equipment.cards[0].id }}"}
  - {type: die, for: "face in ['clouds', 'birds', 'clear', 'pirates']", result: "{{ face }}", box: ["{{ 15.2 + 4.4 * (loop.index0 % 2) }}", "{{ 55 + 4.4 * (loop.index0 // 2) }}", 4, 4]}
  - type: group
    for: aid in game.pieces.aids.cards[:3]
    box: ["{{ 3 + 38.2 * loop.index0 }}", 72, 36, 17]
    elements:
      - {type: piece, name: "{{ aid }}", box: [0, 1.5, 19, 12.9]}
      - {type: card, for: n in range(4), name: "{{ decks.equipment.cards[0] }}", side: back, shadow: false, box: ["{{ 20.6 + 1.5 * n }}", 1.5, 9.5, 13.3], rotate: "{{ 7 * n - 10 }}"}
  - {type: piece, name: Captain, box: [15, 66.4, 7.6, 7.6]}
  - {type: step, for: "at in [[1, 1.2, 15], [2, 18, 2], [3, 21, 40], [3, 40, 70.5], [4, 1, 62], [4, 109.5, 70.5], [5, 22, 67]]", number: "{{ at[0] }}", box: ["{{ at[1] }}", "{{ at[2] }}", 5, 5]}
