# Worked examples. The booklet prints them, and the engine replays them at every check.
# In a `waiting` pile, each balloon belongs to the basket before it.

lift-off:
  title: Lift-off!
  text: Mia's two dogs have one red balloon, and need another.
  piles:
    Player 1 waiting: [Two Dogs, Red Balloon]
  draws: [Red Balloon]
  actions: [draw]
  turns: 1
  expect:
    Player 1 score: 2
    Player 1 waiting: []

good-memory:
  title: A good memory
  text: Mia finds a balloon too early, and fetches it again in the end. Ben has three dogs waiting.
  piles:
    Player 2 waiting: [Three Dogs]
  draws: [Turquoise Balloon, Red Balloon, One Cat, Red Balloon]
  actions: [draw, pass, draw, pass, draw, pass, draw, pass, take 1]
  turns: 5
  expect:
    Player 1 score: 1
    Player 1 flown: [One Cat, Turquoise Balloon]

gear-wheel:
  title: One more card
  text: Mia has no basket yet, and is in a hurry.
  piles: {scattered: []}
  draws: [One Badger, Brown Balloon]
  actions: [draw, turn gear]
  turns: 1
  expect:
    Player 1 score: 1
    Player 1 gear wheels: 0

last-target:
  title: Stop while you are ahead
  text: Mia has flown four adventurers and Ben three. Ben's cats are still waiting.
  piles:
    targets: [Target, Target]
    Player 1 flown: [Three Badgers, One Dog]
    Player 2 flown: [Three Dogs]
    Player 2 waiting: [Two Cats, Turquoise Balloon]
  draws: [Target]
  actions: [draw, reveal]
  expect:
    Player 1 score: 4
    Player 2 score: 3
    winners: [Player 1]

last-card:
  title: Just in time
  text: Mia has flown three badgers and Ben three dogs. Mia's dog and Ben's cats are waiting, and only
    two cards are left in the pile.
  variants: [younger]
  piles:
    Player 1 flown: [Three Badgers, Brown Balloon, Brown Balloon, Brown Balloon]
    Player 1 waiting: [One Dog]
    Player 2 flown: [Three Dogs, Red Balloon, Red Balloon, Red Balloon]
    Player 2 waiting: [Two Cats, Turquoise Balloon]
    cards: {only: [Red Balloon, One Cat]}
  draws: [Red Balloon]
  actions: [draw]
  expect:
    Player 1 score: 4
    Player 2 score: 3
    winners: [Player 1]

left-waiting:
  title: Left behind
  text: Mia has flown three badgers and a dog. Ben has flown three dogs, but his cats are still waiting.
  variants: [professional]
  piles:
    targets: [Target, Target, Target]
    Player 1 flown: [Three Badgers, One Dog]
    Player 2 flown: [Three Dogs]
    Player 2 waiting: [Two Cats, Turquoise Balloon]
  expect:
    Player 1 score: 4
    Player 2 score: 1
    winners: [Player 1]

professional-scores:
  title: Counting up
  text: The game is over. Sarah and Jonas add up their baskets.
  variants: [professional]
  piles:
    targets: [Target, Target, Target]
    Player 1 waiting: [One Dog, Two Dogs, Red Balloon]
    Player 1 flown: [Two Cats, Three Badgers]
    Player 2 waiting: [Three Cats, Turquoise Balloon, One Badger]
    Player 2 flown: [Two Dogs, One Cat, Two Badgers]
  expect:
    Player 1 baskets: [-1, -2, 2, 3]
    Player 1 score: 2
    Player 2 baskets: [-3, -1, 2, 1, 2]
    Player 2 score: 1
    winners: [Player 1]
