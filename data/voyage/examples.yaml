# Worked examples. The booklet prints them, and the engine replays them at every check.
# Clear dice make up each roll to as many as its city takes. Any seat that is not `aboard` is ashore.

stay-or-leave:
  title: Stay or leave
  text: >-
    {{ pieces.pawns.cards[0] }} holds these cards and faces {=two} hazards. Only {{ pieces.pawns.cards[2] }} stays aboard.
  players: 3
  piles:
    Player 1 hand: [compass, foghorn, cannon]
  position: {city: bellwether}
  dice: [clouds, birds, "{{ ['clear'] * (terms.city.saffron.dice - 2) }}"]
  actions: [Player 2: leave, Player 3: stay]
  draws: [bellwether-6]
  turns: 1
  expect:
    Player 1 hand: [cannon]
    Player 2 treasures: [bellwether-6]
    city: "{{ terms.city.saffron.label }}"
    captain: Player 3

turbo-withheld:
  title: '{{ card("turbo") }} withheld'
  text: >-
    {{ pieces.pawns.cards[0] }} could make up the missing {{ card("cannon") }} with {{ card("turbo") }}, but would rather see a rival fall. {{ pieces.pawns.cards[2] }} has a {{ card("jetpack") }}.
  players: 3
  piles:
    Player 1 hand: [cannon, turbo]
    Player 3 hand: [jetpack]
  position: {city: saffron}
  dice: [pirates, pirates, "{{ ['clear'] * (terms.city.glasshaven.dice - 2) }}"]
  actions: [Player 2: stay, Player 3: stay, declare failure, Player 3: play jetpack]
  draws: [saffron-6]
  until: voyage-end
  expect:
    Player 1 hand: [cannon, turbo]
    Player 2 treasures: []
    Player 3 treasures: [saffron-6]

another-route:
  title: Another route
  text: >-
    {{ pieces.pawns.cards[0] }} has nothing against {{ terms.hazard.lightning | lower }}, so {{ pieces.pawns.cards[1] }} calls for a reroll.
  piles:
    Player 1 hand: [compass, foghorn]
    Player 2 hand: [alternative-route]
  position: {city: tinwhistle, aboard: [1, 2]}
  dice: [clouds, lightning, "{{ ['clear'] * (terms.city.bellwether.dice - 2) }}", birds]
  actions: [Player 2: stay, Player 2: play alternative-route, reroll lightning]
  turns: 1
  expect:
    dice: [clouds, birds, "{{ ['clear'] * (terms.city.bellwether.dice - 2) }}"]
    Player 1 hand: []
    city: "{{ terms.city.bellwether.label }}"

helping-hands:
  title: Helping hands
  text: >-
    {{ pieces.pawns.cards[0] }} lacks a {{ card("cannon") }}. Both passengers offer Help, though either would do.
  variants: [help]
  players: 3
  piles:
    Player 1 hand: [master-compass]
    Player 2 hand: [help-cannon, jetpack]
    Player 3 hand: [help-cannon]
  position: {city: saffron}
  dice: [clouds, pirates, "{{ ['clear'] * (terms.city.glasshaven.dice - 2) }}"]
  actions:
    - Player 2: stay
    - Player 3: stay
    - Player 2: offer help-cannon
    - Player 3: offer help-cannon
    - Player 2: reserve jetpack
  turns: 1
  expect:
    Player 2 hand: [jetpack]
    Player 3 hand: []
    city: "{{ terms.city.glasshaven.label }}"

last-voyage:
  title: The last voyage
  text: >-
    {{ pieces.pawns.cards[0] }}'s treasure ends the game, but unused Help loses it.
  variants: [help]
  piles:
    Player 1 hand: [help-foghorn, help-cannon]
  position:
    city: saffron
    aboard: [1]
    points:
      - "{{ rules.victory_points - decks.treasures.cards | selectattr('id', 'eq', 'saffron-6') | sum(attribute='value') }}"
      - "{{ rules.victory_points - 1 }}"
      - "{{ [0] * (game.players.min - 2) }}"
  actions: [Player 1: leave]
  draws: [saffron-6]
  expect:
    Player 1 treasure points: "{{ rules.victory_points }}"
    Player 1 score: "{{ rules.victory_points - 2 * rules.help_penalty }}"
    Player 2 score: "{{ rules.victory_points - 1 }}"
    winners: ["Player {{ 2 if rules.help_penalty else 1 }}"]

rowing-on:
  title: Rowing on
  text: >-
    {{ pieces.pawns.cards[1] }} takes the rowboat. The airship crashes, but the rowboat flies on.
  variants: [rowboat]
  piles:
    Player 2 hand: [bird-rowboat, compass]
  position: {city: saffron, aboard: [1, 2]}
  dice: [pirates, lightning, "{{ ['clear'] * (terms.city.glasshaven.dice - 2) }}", birds, clouds, "{{ ['clear'] * (terms.city.glasshaven.dice - 2) }}"]
  actions: [Player 2: play bird-rowboat]
  turns: 2
  expect:
    aboard: []
    rider: Player 2
    rowboat city: "{{ terms.city.glasshaven.label }}"
    Player 2 hand: []

second-thoughts:
  title: Second thoughts
  text: >-
    {{ pieces.pawns.cards[1] }} gets off too soon, climbs back, and picks a better treasure later.
  variants: [grapnel]
  piles:
    Player 1 hand: [cannon, cannon]
    Player 2 hand: [grapnel, instructor]
  position: {city: bellwether, aboard: [1, 2]}
  dice: [pirates, pirates, "{{ ['clear'] * (terms.city.saffron.dice - 2 + terms.city.glasshaven.dice) }}", birds, clouds, "{{ ['clear'] * (terms.city.vespergate.dice - 2) }}"]
  actions:
    - Player 2: leave
    - Player 2: pass
    - Player 2: play grapnel
    - Player 1: stay
    - Player 2: leave
    - Player 2: play instructor
    - Player 2: take glasshaven-12
  draws: [bellwether-4]
  until: voyage-end
  expect:
    Player 2 treasures: [glasshaven-12]
    Player 2 hand: []
