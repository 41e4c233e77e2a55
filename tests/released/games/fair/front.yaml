extends: base.yaml
let:
  tint: "{{ card.grounds[0].color }}"
slots:
  body:
    - type: column
      gap: 2
      elements:
        - type: group
          height: 24
          clip: {type: rect, radius: 3}
          elements:
            - {type: rect, fill: {gradient: [[0, white], [0.8, "{{ tint | lighten(0.3) }}"]], angle: 45}}
            - type: group
              box: [2, 2, 8, 8]
              clip: ellipse
              elements: [{type: image, src: sky.png, fit: cover}]
            - {type: image, src: tent.svg, box: [12, 2, 20, 20], color: "{{ tint }}"}
            - {type: icon, name: ticket, box: [34, 4, 14, 14], rotate: 15, color: {gradient: [edge, peru]}}
            - {type: path, d: M0 20 Q12 14 25 20 T52 20, stroke: edge, dash: [3, 2], opacity: 0.6}
        - type: row
          height: 9
          gap: 2
          justify: center
          elements:
            - {type: badge, for: ground in card.grounds, width: 9, ground: "{{ ground }}"}
        - {type: line, height: 1, from: [0, 50%], to: [100%, 50%], stroke: edge, cap: round}
        - {type: text, text: "{{ card.text }}", size: 11, min_size: 8, align: center, balance: true}
        - type: grid
          height: 5
          columns: 9
          elements:
            - {type: polygon, for: n in range(card.price), sides: 5, star: 0.45, fill: goldenrod}
            - {type: rect, if: card.price > 3, fill: {hatch: edge, angle: -30}}
