components:
  dot:
    elements: [{type: ellipse, inset: 1, fill: "#ffffff40"}]
background: {radial: [peru, edge]}
elements:
  - {type: rect, inset: 4, fill: {pattern: dot, size: [5, 5], angle: 45}}
  - {type: image, src: victorian/art/rosette.svg, box: [50% - 12, 10, 24, 24], flip: x}
  - type: text
    box: [6, 40, 100% - 12, 14]
    text: "{{ game.title }}"
    font: Playfair Display
    bold: true
    size: 24
    case: upper
    letter_spacing: 1
    align: center
    color: white
    outline: black
