extends: airships/outfit.yaml
colors: {tone: "#1e3c5c"}
let: {kind: Crew}

slots:
  picture:
    - type: group
      inset: [0, 2.5]
      elements:
        - {type: bezel}
        - type: group
          inset: 1.4
          clip: ellipse
          elements:
            - {type: scenery, place: "{{ card.scene }}", sky: "{{ card.sky }}"}
            - {type: engraving, box: [50% - 14.5, 6.4, 29, 29], name: "{{ card.icon }}", tint: "{{ card.tint }}"}
        - {type: ellipse, style: hairline, inset: 1.4}
