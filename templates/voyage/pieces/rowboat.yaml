extends: voyage/pieces/tile.yaml

let:
  sky: ["#123c78", "#3f9c9c", "#ffe4b0"]

slots:
  picture:
    - {type: heavens, sky: "{{ sky }}", x: 0.7, y: 0.45, sun: 38}
    - {type: cloudbank, sky: "{{ sky }}", box: [28, 100% - 16, 100% - 28, 16]}
    - {type: art, name: rowboat, box: [70% - 25, 5.5, 50, 50]}
    - {type: polygon, points: [[-1, -1], [34, -1], [37.5, 50%], [34, 100% + 1], [-1, 100% + 1]], fill: night, stroke: gilt, stroke_width: 0.6}
    - {type: polygon, points: [[50% - 4, 4.2], [50%, 0.6], [50% + 4, 4.2]], fill: gilt}
    - type: group
      box: [1.5, 0, 32, 100%]
      elements:
        - {type: text, style: title, box: [0, 3, 100%, 7], text: "{{ terms.expansion.rowboat }}", size: 16}
        - {type: rect, box: [50% - 9, 12, 18, 18], radius: 1.6, corners: bevel, stroke: gilt, stroke_width: 0.5}
        - {type: icon, box: [50% - 5.5, 15.5, 11, 11], name: paddles, color: gilt}
        - {type: text, style: capitals, box: [0, 31.4, 100%, 3.4], text: One seat}
        - {type: flourish, box: [3, 35.8, 100% - 6, 2]}
        - {type: text, style: [prose, middle], box: [1, 38.6, 100% - 2, 19], size: 7.5, leading: 8.8, color: pale, text: "Tuck your rowboat card under this mat, with its banner showing. Ignore that hazard. Fly after each leg of the airship."}
