# A plain tuck box. It is drawn once for each `panel`: front, back, side, top and bottom.
colors: {box-ground: "#2d3a4a", box-letters: "#fbf5e6"}
styles:
  lettering: {color: box-letters, align: center, valign: middle, min_size: 6, markup: false}
let:
  is_face: "{{ panel in ['front', 'back'] }}"
background: box-ground
elements:
  - {type: rect, if: is_face, inset: 3, radius: 2, stroke: box-letters, stroke_width: 0.75}
  - type: column
    if: is_face
    inset: 5
    justify: center
    gap: 3
    elements:
      - {type: text, style: lettering, height: auto, text: "{{ game.title }}", size: 24, bold: true}
      - type: text
        style: lettering
        height: auto
        size: 10
        text: "{{ box.contents | join('\n') if panel == 'back' and box.contents | length < 9 else box.cards ~ ' cards' }}"
      - {type: text, if: box.total > 1, style: lettering, height: auto, size: 10, italic: true, text: "Box {{ box.number }} of {{ box.total }}"}
  - type: text
    if: not is_face and game.title | length < parent.width / 1.4
    style: lettering
    inset: [1, 3]
    text: "{{ game.title }}"
    size: 14
    bold: true
