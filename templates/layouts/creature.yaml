# A creature or unit: cost, picture, rules and two strengths. Drawn at poker size, and scaled.
# Fields, all optional but the name: cost, type, art (an icon's name or a picture file), text,
# flavor, attack, health, color.
#
# For other field names, extend it:
#   extends: layouts/creature.yaml
#   let: {text: "{{ card.ability }}", color: "{{ terms.faction[card.faction].color }}"}
let:
  cost: "{{ card.fields.get('cost', '') | string }}"
  kind: "{{ card.fields.get('type', '') }}"
  art: "{{ card.fields.get('art', '') }}"
  text: "{{ card.fields.get('text', '') }}"
  flavor: "{{ card.fields.get('flavor', '') }}"
  attack: "{{ card.fields.get('attack', '') | string }}"
  health: "{{ card.fields.get('health', '') | string }}"
  color: "{{ card.fields.get('color') or '#27563f' }}"

colors: {paper: "#fbf5e4", ink: "#241c14", gold: "#d9b45f"}

styles:
  figure: {font: Playfair Display, bold: true, features: lnum, align: center, valign: middle, min_size: 6, wrap: false}

components:
  strength:
    params: {value: , symbol: , fill: }
    size: [16, 8]
    elements:
      - {type: rect, radius: 4, fill: "{{ fill }}", stroke: gold}
      - {type: icon, box: [1.9, 1.5, 5, 5], name: "{{ symbol }}", color: paper}
      - {type: text, style: figure, box: [7.2, 0.5, 7.4, 7], text: "{{ value }}", size: 15, color: white}
  face:
    size: [63.5, 88.9]
    elements:
      - type: group
        box: [4.5, 12, 54.5, 38]
        clip: true
        elements:
          - {type: rect, fill: {radial: ["{{ color | lighten(0.92) }}", "{{ color | lighten(0.45) }}"], radius: 34}}
          - {type: image, if: "'.' in art", src: "{{ art }}", fit: cover}
          - {type: icon, if: "'.' not in art", inset: [5, 4], name: "{{ art }}", color: "{{ color | darken(0.3) }}"}
      - {type: rect, box: [4.5, 12, 54.5, 38], stroke: gold, stroke_width: 0.8}
      - {type: rect, box: [4.5, 50, 54.5, 31.5], fill: paper, stroke: gold, stroke_width: 0.8}

      - {type: rect, box: [3.5, 4, 56.5, 9.5], radius: 2, fill: paper, stroke: gold}
      - type: text
        box: ["{{ 15.5 if cost else 5.5 }}", 4.6, "{{ 42.5 if cost else 52.5 }}", 8.3]
        text: "{{ card.name }}"
        font: Playfair Display
        bold: true
        size: 14
        min_size: 7
        leading: 14.5
        color: ink
        align: center
        valign: middle
      - {type: ellipse, if: cost, box: [3.2, 3.2, 11.1, 11.1], fill: "{{ color | darken(0.4) }}", stroke: gold, stroke_width: 1.3}
      - {type: text, if: cost, style: figure, box: [4.5, 4.5, 8.5, 8.5], text: "{{ cost }}", size: 18, color: white}

      - {type: rect, if: kind, box: [13.75, 47.3, 36, 5.4], radius: 1.6, corners: bevel, fill: "{{ color | darken(0.4) }}", stroke: gold, stroke_width: 0.8}
      - {type: text, if: kind, box: [15, 47.5, 33.5, 5], text: "{{ kind }}", case: upper, bold: true, size: 8, min_size: 6, letter_spacing: 0.8, color: paper, align: center, valign: middle}
      - type: text
        box: [6.5, 54, 50.5, "{{ 22.5 if attack or health else 25.5 }}"]
        text: "{{ text }}{{ '\\n' if text and flavor }}{% if flavor %}<i>{{ flavor }}</i>{% endif %}"
        size: 10.5
        min_size: 6.5
        leading: 11.8
        paragraph_gap: 3
        features: lnum
        color: ink
        align: center
        valign: middle
        balance: true
      - {type: strength, if: attack, box: [3.5, 77.4, 16, 8], value: "{{ attack }}", symbol: broadsword, fill: "#8b2420"}
      - {type: strength, if: health, box: [44, 77.4, 16, 8], value: "{{ health }}", symbol: hearts, fill: "#1f4a7a"}

background: {gradient: ["{{ color }}", "{{ color | darken(0.5) }}"]}
elements:
  - {type: face}
