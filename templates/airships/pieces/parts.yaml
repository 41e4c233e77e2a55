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

  # The same number marks a desk in the mission office and its mission on the map. Red letters
  # are the map's signposts.
  desk-number:
    params: {text: }
    size: [16, 16]
    let:
      tone: "#0d5560"
      mark: "{{ 'paper' if ink == 'full' else tone }}"
    elements:
      - {type: polygon, inset: 0.6, sides: 20, star: 0.87, fill: "{{ tone if ink == 'full' else 'white' }}", stroke: "{{ tone }}", stroke_width: 0.5}
      - {type: ellipse, inset: 2.4, stroke: gold-line, stroke_width: 0.5}
      # The word also tells a 6 from a 9.
      - {type: text, style: label, box: [4, 3.3, 8, 2.6], text: No., size: 6.5, color: "{{ mark }}"}
      - {type: text, style: figure, box: [3.4, 5.8, 9.2, 6.4], text: "{{ text }}", size: 17, min_size: 10, color: "{{ mark }}"}
