# Worked examples. The booklet prints them, and the engine replays them at every check.

stay-or-leave:
  title: Stay or leave
  text: Sun holds these cards and faces two hazards. Only Star stays aboard.
  players: 3
  piles:
    Player 1 hand: [Compass, Foghorn, Cannon]
  position: {city: Bellwether}
  dice: [clouds, birds]
  actions: [Player 2: leave, Player 3: stay]
  draws: [Weathervane]
  turns: 1
  expect:
    Player 1 hand: [Cannon]
    Player 2 treasures: [Weathervane]
    city: Saffron
    captain: Player 3

turbo-withheld:
  title: Turbo withheld
  text: Sun could make up the missing Cannon with Turbo, but would rather see a rival fall. Star has a Jetpack.
  players: 3
  piles:
    Player 1 hand: [Cannon, Turbo]
    Player 3 hand: [Jetpack]
  position: {city: Saffron}
  dice: [pirates, pirates, clear]
  actions: [Player 2: stay, Player 3: stay, declare failure, Player 3: play Jetpack]
  draws: [Spice Pouch]
  until: voyage-end
  expect:
    Player 1 hand: [Cannon, Turbo]
    Player 2 treasures: []
    Player 3 treasures: [Spice Pouch]

another-route:
  title: Another route
  text: Sun has nothing against lightning, so Moon calls for a reroll.
  piles:
    Player 1 hand: [Compass, Foghorn]
    Player 2 hand: [Alternative Route]
  position: {city: Tinwhistle}
  dice: [clouds, lightning, birds]
  actions: [Player 2: stay, Player 2: play Alternative Route, reroll lightning]
  turns: 1
  expect:
    dice: [clouds, birds]
    Player 1 hand: []
    city: Bellwether

helping-hands:
  title: Helping hands
  text: Sun lacks a Cannon. Both passengers offer Help, though one would do.
  variants: [help]
  players: 3
  piles:
    Player 1 hand: [Master Compass]
    Player 2 hand: [Help with Pirates, Jetpack]
    Player 3 hand: [Help with Pirates]
  position: {city: Saffron}
  dice: [clouds, clouds, pirates]
  actions:
    - Player 2: stay
    - Player 3: stay
    - Player 2: offer Help with Pirates
    - Player 3: offer Help with Pirates
    - Player 2: reserve Jetpack
  turns: 1
  expect:
    Player 2 hand: [Jetpack]
    Player 3 hand: []
    city: Glasshaven

last-voyage:
  title: The last voyage
  text: Sun's treasure ends the game, but unused Help loses it.
  variants: [help]
  piles:
    Player 1 treasures: [Sun Crown, Fallen Star]
    Player 1 hand: [Help with Birds, Help with Pirates]
    Player 2 treasures: [Sun Crown, Kingfisher Egg, Crystal Prism]
  position: {city: Saffron, aboard: [1]}
  actions: [Player 1: leave]
  draws: [Spice Pouch]
  expect:
    Player 1 treasure points: 51
    Player 1 score: 47
    Player 2 score: 49
    winners: [Player 2]

rowing-on:
  title: Rowing on
  text: Moon takes the rowboat. The airship crashes, but the rowboat flies on.
  variants: [rowboat]
  piles:
    Player 2 hand: [Bird Rowboat, Compass]
  position: {city: Saffron}
  dice: [pirates, lightning, clear, birds, birds, clouds]
  actions: [Player 2: play Bird Rowboat]
  turns: 2
  expect:
    aboard: []
    rider: Player 2
    rowboat city: Glasshaven
    Player 2 hand: []

second-thoughts:
  title: Second thoughts
  text: Moon gets off too soon, climbs back, and picks a better treasure later.
  variants: [grapnel]
  piles:
    Player 1 hand: [Cannon, Cannon]
    Player 2 hand: [Grapnel, Instructor]
  position: {city: Bellwether}
  dice: [pirates, pirates, clear, clear, clear, birds, birds, clouds]
  actions:
    - Player 2: leave
    - Player 2: pass
    - Player 2: play Grapnel
    - Player 1: stay
    - Player 2: leave
    - Player 2: play Instructor
    - Player 2: take Hourglass
  draws: [Brass Bell]
  until: voyage-end
  expect:
    Player 2 treasures: [Hourglass]
    Player 2 hand: []
