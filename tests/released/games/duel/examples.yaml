lucky-dagger:
  title: A lucky dagger
  position: {tricks: [1, 0]}
  piles:
    Player 1 hand: [Dagger, Sword]
    Player 2 hand: [Shield]
  dice: [12, 1, 2, 0]
  actions: [refused: play Shield, play Dagger]
  turns: 2
  expect:
    Player 1 tricks: 2
    discards: [Dagger, Shield]
