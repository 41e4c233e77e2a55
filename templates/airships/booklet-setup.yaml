# A table laid for `seated` players. The numbers are those of the steps in the booklet.
include: [victorian/theme.yaml, airships/score-track.yaml]
low_ink: own

let:
  shrunk: "{{ 82 / 594 }}"  # the board here, to the board as it is drawn
  start_x: "{{ 3 + shrunk * (14 + (-lowest % columns + 0.5) * 566 / columns) }}"
  start_y: "{{ 3 + shrunk * (406 - track + (-lowest // columns + 0.5) * 16) }}"

components:
  step:
    params: {number: }
    size: [5, 5]
    elements:
      - {type: ellipse, fill: "{{ 'navy' if ink == 'full' else 'white' }}", stroke: "{{ 'white' if ink == 'full' else 'navy' }}", stroke_width: 0.7}
      - {type: text, style: figure, text: "{{ number }}", size: 9, color: "{{ 'white' if ink == 'full' else 'navy' }}"}
  place:
    params: {seat: }
    size: [51, 26]
    let:
      seals: "{{ game.pieces.seals.cards[seat] }}"
      pitch: "{{ [5.5, 16 / seals.count] | min }}"
    elements:
      - {type: piece, name: "{{ game.pieces['ship-sheets'].cards[seat] }}", box: [0, 0, 27, 11.7]}
      - type: piece
        for: n in range(seals.count)
        name: "{{ seals }}"
        box: ["{{ 8.5 + pitch * n }}", 14, 4.5, 4.5]
      - type: group
        for: kind in [decks.crew, decks.attachments]
        let:
          dealt: "{{ kind.deal.get(seated, 0) }}"
          drop: "{{ [2.3, 12 / dealt] | min if dealt else 0 }}"
        box: ["{{ 29 + 11.5 * loop.index0 }}", 0, 10, 26]
        elements:
          - {type: card, for: "one in (kind | list)[seat * dealt:(seat + 1) * dealt]", name: "{{ one }}", box: [0, "{{ drop * loop.index0 }}", 10, 14]}

elements:
  - {type: rect, radius: 3, corners: scoop, fill: "{{ '#dcc99c' if ink == 'full' else 'none' }}", stroke: brass, stroke_width: 0.6}
  - {type: board, box: [3, 3, 82, 58]}
  - {type: piece, name: "{{ game.pieces['round-marker'].cards[0] }}", box: [6, "{{ 52.2 - shrunk * track }}", 4.6, 4.6]}
  - type: piece
    for: marker in game.pieces['score-markers'].cards[:seated]
    name: "{{ marker }}"
    box: ["{{ start_x - 1.5 }}", "{{ start_y - 2 + 1.6 * loop.index0 / [seated - 1, 1] | max }}", 3, 3]

  # The pawns stand on locations far apart in the list. Heights on this map go by tan(latitude / 2).
  - type: group
    for: pawn in game.pieces.pawns.cards[:seated]
    let:
      places: "{{ terms.location.values() | list }}"
      spot: "{{ places[(2 + loop.index0 * (places | length // seated)) % places | length].spot }}"
      north: "{{ sin(84.5 / 2) / cos(84.5 / 2) }}"
      down: "{{ (north - sin(spot[1] / 2) / cos(spot[1] / 2)) / (north + sin(78 / 2) / cos(78 / 2)) }}"
    box:
      - "{{ 0.3 + shrunk * (14.3 + 565.4 * ((spot[0] + 169) % 360) / 360) }}"
      - "{{ -1.4 + shrunk * (14.3 + (391.4 - track) * down) }}"
      - 5.4
      - 5.6
    elements:
      - {type: piece, name: "{{ pawn }}"}
      - {type: step, if: loop.first, number: 7, box: [4.5, -4, 5, 5]}

  - type: row
    box: [87.5, 6, 27.9, 12.3]
    gap: 0.7
    elements:
      - type: group
        for: kind in [decks.missions, decks.crew, decks.attachments]
        elements:
          - {type: card, for: n in range(3), name: "{{ kind.cards[0] }}", side: back, box: ["{{ 0.4 - 0.2 * n }}", "{{ 0.6 - 0.3 * n }}", 100% - 0.4, 11.7]}
  - type: group
    for: strip in game.pieces['mission-office'].cards[:2]
    box: [87.5, "{{ 25 + 18.5 * loop.index0 }}", 27.9, 17]
    elements:
      - {type: piece, name: "{{ strip }}", box: [0, 0, 27.9, 4]}
      - type: group
        for: desk in strip.desks
        box: ["{{ 9.3 * loop.index0 }}", 0, 9.3, 17]
        elements:
          - {type: rect, box: [0.5, 4.9, 8.3, 11.6], radius: 0.6, stroke: bronze, stroke_width: 0.4, dash: [1.5, 1.2]}
          - {type: piece, name: "{{ desk }}", deck: mission-markers, box: [0.3, 0.3, 3.4, 3.4]}

  - type: row
    box: [5, 65, 108.5, 26]
    gap: "{{ 13 / seated }}"
    elements:
      - {type: place, for: n in range(seated), seat: "{{ n }}"}

  - {type: step, number: 1, box: [1.5, 1.5, 5, 5]}
  - {type: step, number: 1, box: [111.5, 20, 5, 5]}
  - {type: step, number: 2, box: [111.5, 2, 5, 5]}
  - type: step
    for: number, x, y in [[3, 39.8, 22], [4, 4.5, 16.3], [5, -0.5, 0.5]]
    let: {scale: "{{ [1, 2 / seated] | min }}"}
    number: "{{ number }}"
    box: ["{{ 2.5 + x * scale - (3 if number == 4 and seated > 2 else 0) }}", "{{ 75.5 + (y - 13) * scale }}", 5, 5]
  - {type: step, number: 6, box: ["{{ start_x - 7 }}", "{{ start_y - 5.5 }}", 5, 5]}
