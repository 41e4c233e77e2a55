include: airships/pieces/parts.yaml
low_ink: own

let:
  tone: "{{ card.seat.color }}"

elements:
  - {type: livery, tone: "{{ tone }}"}
  - type: group
    box: [1, 1, 100% - 2, 100% - 8]
    clip: {type: rect, radius: 1.4, corners: scoop}
    elements:
      - {type: heavens, if: ink == 'full', sky: day}
      - {type: image, if: ink == 'full', box: [-3, 100% - 4, 12, 5], src: victorian/art/cloud-1.svg}
      - {type: image, if: ink == 'full', box: [100% - 8, 100% - 3.6, 12, 5], src: victorian/art/cloud-1.svg}
      - {type: ellipse, box: [0.9, 2, 15, 6.4], fill: paper}
      - {type: image, box: [0.4, 1.2, 100% - 0.8, 11], src: victorian/art/airship-line.svg, color: "{{ tone if ink == 'full' else tone | lighten(0.35) }}", anchor: top}
  - {type: rect, box: [1, 1, 100% - 2, 100% - 8], radius: 1.4, corners: scoop, stroke: "{{ 'gold-line' if ink == 'full' else tone }}", stroke_width: 0.5}
  - {type: crest, box: [2, 100% - 10.2, 9, 9], seat: "{{ card.seat }}"}
  - {type: text, style: label, box: [11.5, 100% - 6.8, 6, 5.8], text: "{{ card.seat.number }}", size: 15, color: "{{ 'paper' if ink == 'full' else tone }}"}
