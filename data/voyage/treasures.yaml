- {id: larkspur-1, name: Lark Feather, icon: feather, count: 5, city: larkspur, value: 1}
- {id: larkspur-2, name: Paper Kite, icon: kite, count: 3, city: larkspur, value: 2}
- {id: larkspur-4, name: Jar of Honey, icon: honey-jar, count: 2, city: larkspur, value: 4}

- {id: tinwhistle-2, name: Tin Flute, icon: flute, count: 5, city: tinwhistle, value: 2}
- {id: tinwhistle-4, name: Copper Kettle, icon: teapot, count: 3, city: tinwhistle, value: 4}
- {id: tinwhistle-6, name: Music Box, icon: musical-notes, count: 2, city: tinwhistle, value: 6}

- {id: bellwether-4, name: Brass Bell, icon: ringing-bell, count: 5, city: bellwether, value: 4}
- {id: bellwether-6, name: Weathervane, icon: rooster, count: 3, city: bellwether, value: 6}
- {id: bellwether-9, name: Golden Fleece, icon: ram-profile, count: 1, city: bellwether, value: 9}

- {id: saffron-6, name: Spice Pouch, icon: powder-bag, count: 5, city: saffron, value: 6}
- {id: saffron-9, name: Bolt of Silk, icon: rolled-cloth, count: 3, city: saffron, value: 9}
- {id: saffron-12, name: Amber Lamp, icon: magic-lamp, count: 1, city: saffron, value: 12}

- {id: glasshaven-9, name: Crystal Prism, icon: prism, count: 6, city: glasshaven, value: 9}
- {id: glasshaven-12, name: Hourglass, icon: hourglass, count: 3, city: glasshaven, value: 12}

- {id: vespergate-12, name: Silver Key, icon: key, count: 6, city: vespergate, value: 12}
- {id: vespergate-15, name: Moon Pearl, icon: oyster-pearl, count: 3, city: vespergate, value: 15}

- {id: halcyon-15, name: Kingfisher Egg, icon: nest-eggs, count: 6, city: halcyon, value: 15}

- {id: starfall-20, name: Fallen Star, icon: falling-star, count: 6, city: starfall, value: 20}

- {id: aurelia-25, name: Sun Crown, icon: imperial-crown, count: 6, city: aurelia, value: 25}

# The one treasure that may be worth less than its city's number.
- &spyglass
  id: larkspur-spyglass
  name: Spyglass
  icon: spyglass
  city: larkspur
  value: 2
  effect: spyglass
- {<<: *spyglass, id: tinwhistle-spyglass, city: tinwhistle}
- {<<: *spyglass, id: bellwether-spyglass, city: bellwether}
- {<<: *spyglass, id: saffron-spyglass, city: saffron}
