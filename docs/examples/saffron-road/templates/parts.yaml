styles:
  title: {font: Playfair Display, bold: true, color: umber, align: center, valign: middle}
  small: {size: 7, bold: true, case: upper, letter_spacing: 0.6, color: umber, valign: middle}
components:
  star:
    params: {tint: }
    elements:
      - {type: polygon, sides: 8, star: 0.76, inset: 0.4, stroke: "{{ tint }}", stroke_width: 0.5}
      - {type: polygon, sides: 4, inset: 2.2, fill: "{{ tint }}"}
  # Tilework that runs into the bleed.
  tiles:
    params: {color: }
    elements:
      - {type: rect, box: bleed, fill: "{{ color }}"}
      - {type: rect, box: bleed, fill: {pattern: star, size: [6, 6], with: {tint: "{{ color | lighten(0.18) }}"}}}
  panel:
    elements:
      - {type: rect, radius: 3, corners: scoop, fill: paper, stroke: gold, stroke_width: 1.6}
      - {type: rect, inset: 1, radius: 3, corners: scoop, stroke: umber, stroke_width: 0.3}
  seal:
    params: {color: }
    elements:
      - {type: polygon, sides: 16, star: 0.88, fill: gold, stroke: umber, stroke_width: 0.4}
      - {type: ellipse, inset: 1.6, fill: "{{ color }}"}
