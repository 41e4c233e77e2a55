# What the pieces share.

include: [airships/emblems.yaml, victorian/scenery.yaml]

components:
  # A seat's colour, out into the bleed.
  livery:
    params: {tone: }
    elements:
      - {type: rect, if: ink == 'full', box: bleed, fill: "{{ tone }}"}

  crest:
    params: {seat: }
    size: [10, 10]
    elements:
      - {type: ellipse, fill: paper, stroke: "{{ 'gold-line' if ink == 'full' else seat.color }}", stroke_width: 0.9}
      - {type: icon, inset: 1.6, name: "{{ seat.icon }}", color: "{{ seat.color }}"}

  # The same letter marks a desk in the mission office and its mission on the map.
  letter:
    params: {text: }
    size: [16, 16]
    elements:
      - {type: polygon, inset: 0.6, sides: 20, star: 0.87, fill: "{{ 'crimson' if ink == 'full' else 'white' }}", stroke: crimson, stroke_width: 0.5}
      - {type: ellipse, inset: 2.4, stroke: gold-line, stroke_width: 0.5}
      - {type: text, style: display, text: "{{ text }}", size: 20, color: "{{ 'paper' if ink == 'full' else 'crimson' }}"}
