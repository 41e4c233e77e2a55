# The split of the balloons and baskets is a house ruling.

- {name: Red Balloon, kind: balloon, colour: red, count: 10}
- {name: Turquoise Balloon, kind: balloon, colour: turquoise, count: 10}
- {name: Brown Balloon, kind: balloon, colour: brown, count: 10}

- {id: dog-1a, name: One Dog, kind: basket, species: dog, adventurers: 1, look: 1}
- {id: dog-1b, name: One Dog, kind: basket, species: dog, adventurers: 1, look: 4}
- {id: dog-2a, name: Two Dogs, kind: basket, species: dog, adventurers: 2, look: 2}
- {id: dog-2b, name: Two Dogs, kind: basket, species: dog, adventurers: 2, look: 5}
- {id: dog-3a, name: Three Dogs, kind: basket, species: dog, adventurers: 3, look: 1}
- {id: dog-3b, name: Three Dogs, kind: basket, species: dog, adventurers: 3, look: 4}

- {id: cat-1a, name: One Cat, kind: basket, species: cat, adventurers: 1, look: 1}
- {id: cat-1b, name: One Cat, kind: basket, species: cat, adventurers: 1, look: 4}
- {id: cat-2a, name: Two Cats, kind: basket, species: cat, adventurers: 2, look: 2}
- {id: cat-2b, name: Two Cats, kind: basket, species: cat, adventurers: 2, look: 5}
- {id: cat-3a, name: Three Cats, kind: basket, species: cat, adventurers: 3, look: 1}
- {id: cat-3b, name: Three Cats, kind: basket, species: cat, adventurers: 3, look: 4}

- {id: badger-1a, name: One Badger, kind: basket, species: badger, adventurers: 1, look: 1}
- {id: badger-1b, name: One Badger, kind: basket, species: badger, adventurers: 1, look: 4}
- {id: badger-2a, name: Two Badgers, kind: basket, species: badger, adventurers: 2, look: 2}
- {id: badger-2b, name: Two Badgers, kind: basket, species: badger, adventurers: 2, look: 5}
- {id: badger-3a, name: Three Badgers, kind: basket, species: badger, adventurers: 3, look: 1}
- {id: badger-3b, name: Three Badgers, kind: basket, species: badger, adventurers: 3, look: 4}

- {name: Target, kind: target, count: 5}
