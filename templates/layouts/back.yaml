# A patterned back with an emblem and the deck's label. It fits any size, and uses no field.
# To change it, extend it:
#   extends: layouts/back.yaml
#   let: {emblem: dragon-head, title: Monsters}
#   colors: {cloth: "#5a1f2b"}
let:
  emblem: compass
  title: "{{ deck.label }}"
  k: "{{ [parent.width, parent.height] | min / 63.5 }}"

colors: {cloth: "#1d3557", gold: "#d9b45f"}

components:
  weave:
    elements:
      - {type: polygon, sides: 4, stroke: "{{ 'cloth' | mix('gold', 0.25) }}", stroke_width: 0.4}
      - {type: polygon, sides: 4, star: 0.35, inset: 1.8, fill: "{{ 'cloth' | mix('gold', 0.45) }}"}
  panel:
    elements:
      - type: rect
        radius: "{{ 3 * k }}"
        corners: scoop
        fill:
          pattern: weave
          size: ["{{ parent.width / (parent.width / 6.5) | round(0, 'ceil') }}", "{{ parent.height / (parent.height / 6.5) | round(0, 'ceil') }}"]
        stroke: gold
        stroke_width: 0.5
  seal:
    size: [44, 44]
    elements:
      - {type: polygon, sides: 32, star: 0.92, box: [4, 0, 36, 36], fill: gold}
      - {type: ellipse, box: [6.3, 2.3, 31.4, 31.4], fill: "{{ 'cloth' | darken(0.3) }}"}
      - {type: ellipse, box: [7.5, 3.5, 29, 29], stroke: gold, stroke_width: 0.4}
      - {type: icon, box: [12, 8, 20, 20], name: "{{ emblem }}", color: gold}
      - {type: rect, box: [0, 34, 44, 10], radius: 2, corners: scoop, fill: "{{ 'cloth' | darken(0.3) }}", stroke: gold}
      - {type: text, box: [3, 34.7, 38, 8.6], text: "{{ title }}", font: Playfair Display, bold: true, size: 15, min_size: 7, leading: 15.5, color: gold, align: center, valign: middle}

background: cloth
elements:
  - {type: rect, inset: 4, radius: "{{ 3 * k }}", corners: scoop, stroke: gold, stroke_width: "{{ 1.4 * k }}"}
  - {type: panel, inset: "{{ 4 + 1.2 * k }}"}
  - {type: seal, box: ["50% - {{ 22 * k }}", "50% - {{ 22 * k }}", "{{ 44 * k }}", "{{ 44 * k }}"]}
