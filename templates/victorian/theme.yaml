# Colours and type of the Victorian look. With --ink low, grounds turn white and lines stay.

colors:
  pen: "#2b2118"
  crimson: "#741c1f"
  navy: "#1e3c5c"
  forest: "#234636"
  brass: "#a87c28"
  bronze: "#6f4f14"
  paper: "{{ 'white' if ink == 'low' else '#faf1da' }}"
  parchment: "{{ 'white' if ink == 'low' else '#efdfb6' }}"
  gilt: "{{ 'white' if ink == 'low' else '#ebce85' }}"
  # Lines and letters that lie on a dark ground, which low ink leaves white.
  gold-line: "{{ '#a87c28' if ink == 'low' else '#e3c378' }}"

styles:
  centred: {color: pen, align: center, valign: middle}
  display: {style: centred, font: Playfair Display Black, wrap: false}
  heading: {style: centred, font: Playfair Display, bold: true, wrap: false}
  capitals: {style: centred, font: Old Standard, bold: true, case: upper, size: 7, letter_spacing: 1.2, wrap: false}
  figure: {style: centred, font: Abril Fatface, wrap: false}
  label: {style: centred, bold: true, size: 7, min_size: 6, wrap: false}
  flavour: {style: centred, italic: true, size: 8.5, min_size: 7, leading: 9, balance: true}
  hairline: {stroke: pen, stroke_width: 0.4}
  beads: {stroke: bronze, stroke_width: 1, dash: [0, 2.1], cap: round}
