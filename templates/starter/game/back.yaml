# Every card's back. The check warns if backs differ, since that would mark the cards.
components:  # your own kinds of element
  wave:
    elements:
      - {type: path, d: M0 3 Q2.5 0 5 3 T10 3, stroke: "#2d6a85", stroke_width: 1.2, cap: round}

background: deep

elements:
  - {type: rect, inset: 4, radius: 3, fill: {pattern: wave, size: [10, 5]}, stroke: "#2d6a85"}
  - {type: ellipse, box: [50% - 22, 50% - 22, 44, 44], fill: deep, stroke: sun, stroke_width: 2}
  - {type: icon, box: [50% - 9, 50% - 16, 18, 18], name: big-wave, color: foam}
  - type: text
    box: [50% - 16, 50% + 3, 32, 11]
    text: "{{ game.title }}"
    font: Fredoka
    bold: true
    size: 17
    min_size: 7
    color: sun
    align: center
    valign: middle
