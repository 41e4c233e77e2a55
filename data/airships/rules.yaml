# Every number of the rules. The engine plays by these, and the cards, board and booklet print them.
# The cards dealt at setup are each deck's `deal`, in game.yaml.

victory_points: 20
limits: {crew: 10, attachments: 15}
turn_order_die: 100

mission_interval: 2  # a player draws a mission once in this many rounds
mission_schedule: staggered  # each seat draws a round after the one before; or `together`
reshuffle_missions: true
regional_bonuses: true  # a bonus to a region applies by the mission's location

travel_trait: Speed  # its bonuses are added to the travel roll
travel:
  die: 100
  term: weather
  bands:
    - {from: 1, to: 25, result: delayed, moves: 0}
    - {from: 26, to: 75, result: steady, moves: 1}
    - {from: 76, result: swift, moves: 2}

adventure:
  die: 100
  term: outcome
  bands:  # `cards` are crew or attachments, gained or lost
    - {from: 1, to: 30, result: failure, points: -2, cards: -1}
    - {from: 31, to: 70, result: partial, points: 1, cards: 0}
    - {from: 71, result: success, points: 3, cards: 1}

spoilage_age: 2  # a mission is rolled for once it has lain for more than this many full rounds
spoilage:
  die: 6
  term: fate
  bands:
    - {from: 1, to: 5, result: stays}
    - {from: 6, to: 6, result: spoils}
