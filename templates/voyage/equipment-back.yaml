include: voyage/parts.yaml
low_ink: own
background: night

elements:
  - type: group
    inset: 4
    clip: {type: rect, radius: 2.4, corners: bevel}
    elements:
      - {type: heavens, sky: "{{ dusk }}", y: 0.56, sun: 38}
      - {type: cloudbank, sky: "{{ dusk }}", box: [0, 100% - 17, 100%, 17]}
      - {type: art, name: airship, box: [2.5, 30, 100% - 5, 29], rotate: -7}
  - {type: keyline, inset: 4}
  - {type: keyline, if: lit, inset: 5.3}
  - {type: text, style: title, box: [8, 10, 100% - 16, 12], text: "{{ game.title }}", case: upper, size: 28}
  - {type: text, style: capitals, box: [8, 22, 100% - 16, 4], text: "{{ deck.label }}", size: 7.5, letter_spacing: 2}
