extends: airships/outfit.yaml
colors: {tone: "#234636"}
let: {kind: Attachment}

slots:
  picture:
    - {type: cogwheel, fill: "{{ '#c39a3e' if ink == 'full' else 'white' }}"}
    - {type: bezel, inset: 2.4}
    - type: group
      inset: 3.8
      clip: ellipse
      elements:
        - {type: scenery, place: "{{ card.scene }}", sky: "{{ card.sky }}"}
        - {type: engraving, inset: 5.7, name: "{{ card.icon }}", tint: "{{ card.tint }}"}
    - {type: ellipse, style: hairline, inset: 3.8}
