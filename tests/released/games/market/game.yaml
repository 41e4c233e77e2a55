title: Market
decks:
  wares:
    cards: wares.csv
    size: bridge
    fields: {price: integer}
