# An open mission at its desk, with the seal of the player who drew it.
elements:
  - type: group
    box: [0, 0, 29, 13.5]
    clip: rect
    elements:
      - {type: piece, name: "{{ game.pieces['mission-office'].cards[0] }}", box: [0, 0.2, 87, 12.6]}
  - type: piece
    name: "{{ game.pieces.seals.cards[0] }}"
    deck: seals
    box: ["{{ 12.7 if rules.spoilage_age == 1 else 9.8 }}", 3.8, 5.6, 5.8]
  - {type: card, name: "{{ decks.missions.cards[0] }}", box: [0.3, 13.8, 28.4, 39.7]}
