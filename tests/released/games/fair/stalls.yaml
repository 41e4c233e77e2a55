- &stall
  name: Coconut Shy
  count: 3
  price: 1
  grounds: [green]
  text: Draw **2** cards, *then* pay [T].
- <<: *stall
  name: Café on Ice
  count: 2
  grounds: [green, rink]
  text: "Gain :water-drop:.<br>Skate on."
- {name: Carousel, count: 2, price: 4, grounds: [rink], text: Every player passes a card to the left.}
