- {id: larkspur-1, name: Lark Feather, count: 5, city: larkspur, value: 1}
- {id: larkspur-2, name: Paper Kite, count: 3, city: larkspur, value: 2}
- {id: larkspur-4, name: Jar of Honey, count: 2, city: larkspur, value: 4}

- {id: tinwhistle-2, name: Tin Flute, count: 5, city: tinwhistle, value: 2}
- {id: tinwhistle-4, name: Copper Kettle, count: 3, city: tinwhistle, value: 4}
- {id: tinwhistle-6, name: Music Box, count: 2, city: tinwhistle, value: 6}

- {id: bellwether-4, name: Brass Bell, count: 5, city: bellwether, value: 4}
- {id: bellwether-6, name: Weathervane, count: 3, city: bellwether, value: 6}
- {id: bellwether-9, name: Golden Fleece, count: 1, city: bellwether, value: 9}

- {id: saffron-6, name: Spice Pouch, count: 5, city: saffron, value: 6}
- {id: saffron-9, name: Bolt of Silk, count: 3, city: saffron, value: 9}
- {id: saffron-12, name: Amber Lamp, count: 1, city: saffron, value: 12}

- {id: glasshaven-9, name: Crystal Prism, count: 6, city: glasshaven, value: 9}
- {id: glasshaven-12, name: Hourglass, count: 3, city: glasshaven, value: 12}

- {id: vespergate-12, name: Silver Key, count: 6, city: vespergate, value: 12}
- {id: vespergate-15, name: Moon Pearl, count: 3, city: vespergate, value: 15}

- {id: halcyon-15, name: Kingfisher Egg, count: 6, city: halcyon, value: 15}

- {id: starfall-20, name: Fallen Star, count: 6, city: starfall, value: 20}

- {id: aurelia-25, name: Sun Crown, count: 6, city: aurelia, value: 25}

# The one treasure that may be worth less than its city's number.
- &spyglass
  id: larkspur-spyglass
  name: Spyglass
  city: larkspur
  value: 2
  effect: spyglass
  who: The captain
  when: Instead of crashing
  text: Give it up to pass a failed leg without paying. If you keep it, it scores.
- {<<: *spyglass, id: tinwhistle-spyglass, city: tinwhistle}
- {<<: *spyglass, id: bellwether-spyglass, city: bellwether}
- {<<: *spyglass, id: saffron-spyglass, city: saffron}
