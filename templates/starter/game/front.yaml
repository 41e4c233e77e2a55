# A card's front, painted from the first element to the last.
# A box is [x, y, width, height] in millimetres; type sizes are points.
let:
  tint: "{{ card.habitat.color }}"

styles:
  words: {font: Fredoka, color: deep, align: center, valign: middle}

background: deep  # runs past the cut, so a stray blade leaves no white edge

elements:
  - type: group
    inset: 3
    clip: {type: rect, radius: 3}
    elements:
      - {type: rect, fill: foam}

      # The picture. `for` repeats an element.
      - type: group
        box: [0, 0, 100%, 47]
        clip: true
        elements:
          - type: rect
            fill: {radial: ["{{ tint | lighten(0.3) }}", "{{ tint | darken(0.15) }}"], radius: 36}
          - type: ellipse
            for: ring in range(3)
            box: [50%, 25, 0, 0]
            inset: "{{ -20 - 6 * ring }}"
            stroke: "#ffffff40"
          - {type: icon, box: [0, 10, 100%, 30], name: "{{ card.icon }}", color: foam}

      - {type: ellipse, box: [2, 2, 11, 11], fill: sun, stroke: deep, stroke_width: 1.2}
      - type: text
        style: words
        box: [2, 2, 11, 11]
        text: "{{ card.points }}"
        size: 19
        bold: true

      # Long words shrink as far as min_size. If they still do not fit, the check says so.
      - type: text
        style: words
        box: [3, 48.5, 100% - 6, 9]
        text: "{{ card.name }}"
        size: 17
        min_size: 9
        bold: true
      - type: text
        style: words
        box: [4, 57.5, 100% - 8, 15]
        text: "{{ card.text }}"
        size: 10
        min_size: 7
        balance: true

      # An icon as well as a colour, for players who cannot tell the colours apart.
      - {type: rect, box: [0, 100% - 8, 100%, 8], fill: "{{ tint }}"}
      - type: row
        box: [0, 100% - 8, 100%, 8]
        gap: 1.5
        justify: center
        elements:
          - {type: icon, width: 5, name: "{{ card.habitat.icon }}", color: foam}
          - type: text
            style: words
            width: auto
            text: "{{ card.habitat }}"
            color: foam
            bold: true
            case: upper
            letter_spacing: 1
