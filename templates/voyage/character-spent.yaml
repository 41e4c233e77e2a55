# The same character after dark.
extends: voyage/card.yaml

let:
  sky: ["#15163c", "#3b3f78", "#7f86b4"]
  tone: "#5d6290"
  foot: 12

slots:
  picture:
    - {type: heavens, sky: "{{ sky }}", y: 0.5, sun: 40}
    - {type: cloudbank, sky: "{{ sky }}", box: [0, 100% - 14, 100%, 14]}
    - {type: art, name: "{{ card.id }}", pen: "{{ tone }}", inset: [8, 0, 0, 0], anchor: bottom}
    - {type: rect, if: lit, fill: "#23265ea6"}
    - {type: rect, box: [-1, 100% - 15, 100% + 2, 11], fill: night, stroke: gilt, stroke_width: 0.6}
    - {type: text, style: title, box: [0, 100% - 15, 100%, 11], text: SPENT, size: 22, letter_spacing: 3, color: pale}
  foot:
    - {type: text, style: capitals, box: [0, -0.8, 100%, 3.4], text: "{{ card.role }}"}
    - {type: flourish, box: [12, 3.6, 100% - 24, 2]}
    - {type: text, style: [prose, middle], box: [0, 6.4, 100%, 4.4], text: This power is used up for the game., italic: true, color: pale}
