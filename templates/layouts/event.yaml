# A card that is all words: an event, a quest or a question. It fits any size.
# Fields, all optional but the name: type, text, flavor, icon, color.
# To use other field names, extend it and set the same names under `let`.
let:
  kind: "{{ card.fields.get('type') or deck.label }}"
  text: "{{ card.fields.get('text', '') }}"
  flavor: "{{ card.fields.get('flavor', '') }}"
  icon: "{{ card.fields.get('icon', '') }}"
  color: "{{ card.fields.get('color') or '#7a2430' }}"
  k: "{{ [0.72, [parent.width, parent.height] | min / 63.5] | max }}"

colors: {paper: "#fbf5e4", ink: "#241c14"}

styles:
  words: {align: center, valign: middle, balance: true, min_size: 6, features: lnum}

components:
  divider:
    size: [40, 3]
    elements:
      - {type: path, d: M0 1.5L15.5 1.2V1.8ZM40 1.5L24.5 1.2V1.8Z, fill: "{{ color }}"}
      - {type: polygon, sides: 4, star: 0.35, box: [18.5, 0, 3, 3], fill: "{{ color }}"}
      - {type: ellipse, for: "x in [16.6, 22.6]", box: ["{{ x }}", 1.1, 0.8, 0.8], fill: "{{ color }}"}

background: paper
elements:
  - {type: rect, inset: 3.5, radius: "{{ 3.5 * k }}", corners: scoop, stroke: "{{ color }}", stroke_width: "{{ 1.6 * k }}"}
  - {type: rect, inset: "{{ 3.5 + 1.1 * k }}", radius: "{{ 3.5 * k }}", corners: scoop, stroke: "{{ color }}", stroke_width: 0.4}
  - type: group
    box: ["50% - {{ 17 * k }}", 3.2, "{{ 34 * k }}", "{{ 6.5 * k }}"]
    elements:
      - {type: polygon, points: [[0, 0], [100%, 0], [92%, 100%], [8%, 100%]], fill: "{{ color }}"}
      - {type: text, style: words, inset: [0, "{{ 3.5 * k }}"], text: "{{ kind }}", case: upper, bold: true, size: "{{ 9 * k }}", letter_spacing: 1, color: paper}
  - type: column
    inset: ["{{ 3.5 + 9 * k }}", "{{ 3.5 + 4.5 * k }}", "{{ 3.5 + 5 * k }}", "{{ 3.5 + 4.5 * k }}"]
    gap: "{{ 1.8 * k }}"
    elements:
      - {type: icon, if: icon, height: 20%, name: "{{ icon }}", color: "{{ color }}"}
      - {type: text, style: words, height: 19%, text: "{{ card.name }}", font: Playfair Display, bold: true, size: "{{ 19 * k }}", leading: "{{ 20 * k }}", color: "{{ color }}"}
      - {type: divider, height: "{{ 3 * k }}"}
      - {type: text, style: words, text: "{{ text }}", size: "{{ 13 * k }}", paragraph_gap: 4, color: ink}
      - {type: text, if: flavor, style: words, height: 14%, text: "{{ flavor }}", italic: true, size: "{{ 9.5 * k }}", color: "{{ color | darken(0.3) }}"}
