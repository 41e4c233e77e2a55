# A berth for each pawn. The arrow points at the city where the airship is.
extends: voyage/pieces/tile.yaml

slots:
  picture:
    - {type: heavens, sky: "{{ dusk }}", y: 0.4, sun: 34}
    - {type: cloudbank, sky: "{{ dusk }}", box: [0, 100% - 36, 100%, 19]}
    - {type: art, name: airship, box: [14, 4.6, 100% - 24, 36]}
    - {type: rect, box: [-1, 100% - 18, 100% + 2, 19], fill: night, stroke: gilt, stroke_width: 0.6}
    - {type: polygon, points: [[50% - 4, 4.2], [50%, 0.6], [50% + 4, 4.2]], fill: gilt}
    - {type: text, style: title, box: [2.6, 100% - 26, 24, 6], text: "{{ card.name }}", align: left, color: indigo}
    - type: row
      box: [1.6, 100% - 16.4, 100% - 3.2, 14.6]
      gap: 1
      elements:
        - type: group
          for: seat in game.pieces.pawns.cards | map(attribute='seat')
          elements:
            - {type: rect, radius: 1.6, corners: bevel, stroke: gilt, stroke_width: 0.4}
            - {type: medal, inset: 2.4, icon: "{{ seat.icon }}", tone: "{{ seat.color }}"}
