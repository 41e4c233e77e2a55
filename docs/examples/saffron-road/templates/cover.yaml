include: [templates/parts.yaml]
elements:
  - {type: image, src: art/desert.svg, fit: cover, pan_x: -25}
  - {type: rect, inset: 8, radius: 5, corners: scoop, stroke: paper, stroke_width: 1.2}
  - {type: text, style: title, box: [14, 22, "100% - 28", 30], arc: top, size: 50, min_size: 40, color: paper, shadow: night, text: "{{ game.title }}"}
  - {type: text, style: title, box: [14, 52, "100% - 28", 9], size: 15, bold: false, italic: true, color: paper, text: "{{ game.subtitle }}"}
  - {type: icon, box: [20, "44%", "100% - 40", "34%"], name: camel, color: umber}
  - type: text
    style: small
    box: [16, "100% - 24", "100% - 60", 8]
    size: 10
    text: "{{ game.players.min }}–{{ game.players.max }} players · {{ game.minutes }} minutes · age {{ game.age }}+"
  - {type: qr, box: ["100% - 38", "100% - 38", 22, 22], text: "https://example.org/saffron-road"}
