# One entry for each kind of card. Text knows **bold**, *italic* and :icon-name:.
- name: Shore Crab
  count: 3
  habitat: rock
  points: 2
  icon: crab
  text: When you play it, you may **swap** a card in your hand with one on the shore.

- name: Starfish
  count: 2
  habitat: rock
  points: 1
  icon: sea-star
  text: "**+1** for each other :stone-pile: Rock creature in your pool."

- name: Octopus
  habitat: rock
  points: 5
  icon: octopus
  text: "**−1** for each :sand-castle: Sand creature in your pool."

- name: Scallop
  count: 3
  habitat: sand
  points: 1
  icon: scallop
  text: "**+2** if your pool has another Scallop."

- name: Shrimp
  count: 2
  habitat: sand
  points: 2
  icon: shrimp
  text: When you play it, **look** at another player’s hand.

- name: Flatfish
  habitat: sand
  points: 4
  icon: flatfish
  text: Play it **face down**, and show it when the pools are scored.

- name: Sea Snail
  count: 3
  habitat: weed
  points: 2
  icon: spiral-shell
  text: "**+1** if it is the last card that you play."

- name: Jellyfish
  count: 2
  habitat: weed
  points: 3
  icon: jellyfish
  text: "**−2** if your pool has another Jellyfish."

- name: Seahorse
  habitat: weed
  points: 4
  icon: seahorse
  text: "**+1** if it is the only :algae: Weed creature in your pool."
