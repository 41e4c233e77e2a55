# An item or resource: one large symbol, and a value in the corner that shows in a fanned hand.
# Drawn at poker size, and scaled; it suits the mini sizes too.
# Fields, all optional but the name: icon (a name or a picture file), value, text, color.
# To use other field names, extend it and set the same names under `let`.
let:
  icon: "{{ card.fields.get('icon', '') }}"
  value: "{{ card.fields.get('value', '') | string }}"
  text: "{{ card.fields.get('text', '') }}"
  color: "{{ card.fields.get('color') or '#b3621b' }}"
  dark: "{{ color | darken(0.45) }}"
  middle: "{{ 33 if text else 39 }}"

styles:
  words: {font: Fredoka, align: center, valign: middle, balance: true}

components:
  face:
    size: [63.5, 88.9]
    elements:
      - type: group
        inset: 4.7
        clip: {type: rect, radius: 4}
        elements:
          - {type: rect, fill: "{{ color | lighten(0.8) }}"}
          - {type: path, for: turn in range(6), box: [50% - 60, "{{ middle - 64.7 }}", 120, 120], d: M52 0H68L52 120H68Z, rotate: "{{ 30 * turn }}", fill: "{{ color | lighten(0.68) }}"}
          - {type: rect, if: text, box: [0, 57, 100%, 30], fill: white}
      - {type: ellipse, box: [12.75, "{{ middle - 19 }}", 38, 38], fill: white, stroke: "{{ color }}", stroke_width: 3}
      - {type: icon, box: [18.75, "{{ middle - 13 }}", 26, 26], name: "{{ icon }}", color: "{{ dark }}"}
      - type: group
        box: [7.5, "{{ 54.5 if text else 66 }}", 48.5, 11]
        elements:
          - {type: rect, radius: 5.5, fill: "{{ dark }}"}
          - {type: text, style: words, inset: [1, 3.5], text: "{{ card.name }}", bold: true, size: 17, min_size: 9, leading: 17, color: white}
      - {type: text, if: text, style: words, box: [7.5, 66.7, 48.5, 16], text: "{{ text }}", size: 11, min_size: 7, color: "#262626"}
      - {type: rect, if: value, box: [0, 0, 18, 18], radius: 5, fill: "{{ color }}"}
      - {type: text, if: value, style: words, box: [4.7, 4.7, 11.5, 11.5], text: "{{ value }}", bold: true, size: 28, min_size: 9, wrap: false, color: white}

background: "{{ color }}"
elements:
  - {type: face}
