# An open mission at its desk, with the seal of the player who drew it.
elements:
  - type: group
    box: [0, 0, 29, 13.5]
    clip: rect
    elements:
      - {type: piece, name: Desks A to C, box: [0, 0.2, 87, 12.6]}
  - {type: piece, name: Crown, deck: seals, box: [11, 4.2, 5.4, 5.4]}
  - {type: card, name: Afghan Rebels, box: [0.3, 13.8, 28.4, 39.7]}
