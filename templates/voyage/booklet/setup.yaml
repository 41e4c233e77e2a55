# A table laid for up to three. The numbers are those of the steps in the booklet.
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

let:
  # The cities lie in two rows, and the second begins after the airship. `k` shrinks them to fit.
  across: "{{ [5, terms.city | length // 2 + 1] | max }}"
  k: "{{ 5 / across }}"
  top: "{{ 3 + 32 * (1 - k) }}"

elements:
  - {type: rect, radius: 3, corners: bevel, fill: "{{ '#c9cde8' if lit else 'none' }}", stroke: "#c8923c", stroke_width: 0.6}
  - type: group
    for: tile in game.pieces.cities.cards
    let: {row: "{{ loop.index0 // across }}"}
    box: ["{{ 3 + 22.6 * k * (loop.index0 % across + row) }}", "{{ top + 33 * k * row }}", "{{ 21.6 * k }}", "{{ 30.2 * k }}"]
    elements:
      - {type: pile, box: [25.5%, 0, 49%, 48%], top: "{{ decks.treasures.cards | selectattr('city', 'eq', tile.city) | map(attribute='id') | first }}"}
      - {type: piece, name: "{{ tile.id }}", deck: cities, box: [0, 51.6%, 100%, 48.4%]}
  - type: group
    box: [3, "{{ top + 31.2 * k }}", "{{ 21.6 * k }}", "{{ 14.6 * k }}"]
    elements:
      - {type: piece, name: "{{ game.pieces.airship.cards[0].id }}", deck: airship}
      - {type: piece, for: "pawn in game.pieces.pawns.cards[:3]", name: "{{ pawn.id }}", deck: pawns, box: ["{{ 3.2 + 18 * loop.index0 }}%", 60%, 16.7%, 36.3%]}
  - type: group
    box: [3, "{{ top + 49 * k }}", "{{ 21.6 * k }}", "{{ 14.6 * k }}"]
    elements:
      - {type: pile, box: [0, 0, 49%, 100%], top: "{{ decks.equipment.cards[0].id }}"}
      - type: grid
        box: [56%, 22%, 39%, 57.5%]
        columns: 2
        gap: 0.4
        elements:
          - {type: die, for: "band in rules.event_die.bands[:4]", result: "{{ band.result }}"}
  - type: group
    for: aid in game.pieces.aids.cards[:3]
    box: ["{{ 3 + 38.2 * loop.index0 }}", 72, 36, 17]
    elements:
      - {type: piece, name: "{{ aid.id }}", deck: aids, box: [0, 1, 19, 14.4]}
      - {type: card, for: n in range(4), name: "{{ decks.equipment.cards[0].id }}", side: back, shadow: false, box: ["{{ 20.6 + 1.5 * n }}", 1.5, 9.5, 13.3], rotate: "{{ 7 * n - 10 }}"}
  - {type: piece, name: "{{ game.pieces.captain.cards[0].id }}", deck: captain, box: [15, 66.4, 7.6, 7.6]}
  - {type: step, for: "at in [[1, 1.2, top + 12 * k], [2, 3 + 15 * k, top - 1], [3, 3 + 18 * k, top + 37 * k], [3, 40, 70.5], [4, 1, top + 59 * k], [4, 109.5, 70.5], [5, 22, 67]]", number: "{{ at[0] }}", box: ["{{ at[1] }}", "{{ at[2] }}", 5, 5]}
