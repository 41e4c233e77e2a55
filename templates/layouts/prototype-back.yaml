# A back that is light on ink. With `piles`, each pile has its own colour and label.
let:
  roles: "{{ deck.roles }}"
  pile: "{{ card[roles.pile] | string if roles.pile else '' }}"
  accent: "{{ roles.pile_colors.get(pile, '#2f4a63') }}"
  k: "{{ [parent.width, parent.height] | min / 63.5 }}"

components:
  lattice:
    params: {color: }
    elements:
      - {type: polygon, sides: 4, stroke: "{{ color }}", stroke_width: 0.5}
      - {type: polygon, sides: 4, inset: 2.2, fill: "{{ color }}"}
  field:
    elements:
      - type: rect
        radius: "{{ 2.5 * k }}"
        fill:
          pattern: lattice
          # A whole number of tiles each way keeps the pattern symmetrical.
          size: ["{{ parent.width / (parent.width / 6) | round(0, 'ceil') }}", "{{ parent.height / (parent.height / 6) | round(0, 'ceil') }}"]
          with: {color: "{{ accent | lighten(0.55) }}"}
        stroke: "{{ accent }}"
        stroke_width: "{{ 2 * k }}"

elements:
  # A white margin hides a printer's drift between the two sides.
  - {type: field, inset: "{{ [4, 6 * k] | min }}"}
  - type: group
    box: ["50% - {{ 24 * k }}", "50% - {{ 11 * k }}", "{{ 48 * k }}", "{{ 22 * k }}"]
    elements:
      - {type: rect, radius: "{{ 3 * k }}", corners: scoop, fill: white, stroke: "{{ accent }}", stroke_width: "{{ 1.5 * k }}"}
      - {type: rect, inset: "{{ 1.2 * k }}", radius: "{{ 3 * k }}", corners: scoop, stroke: "{{ accent }}", stroke_width: 0.4}
      - type: text
        inset: ["{{ 2.5 * k }}", "{{ 4 * k }}"]
        text: "{{ pile or deck.label }}"
        font: Playfair Display
        bold: true
        features: lnum
        size: "{{ [6, 22 * k] | max }}"
        min_size: 6
        color: "{{ accent }}"
        align: center
        valign: middle
        balance: true
