# Worked examples. The booklet prints them, and the engine replays them at every check.
# In a `waiting` pile, each balloon belongs to the basket before it. *name repeats what &name marks.

lift-off:
  title: Lift-off!
  text: Mia's {{ card("dog-2a") | lower }} have a balloon, and need another.
  piles:
    Player 1 waiting:
      - dog-2a
      - &for-dogs "{{ (terms.colour.values() | selectattr('species', 'eq', 'dog') | first).id }}-balloon"
  draws: [*for-dogs]
  actions: [draw]
  turns: 1
  expect:
    Player 1 score: "{{ 2 * rules.points.flown }}"
    Player 1 waiting: []

good-memory:
  title: A good memory
  text: >-
    Mia finds a balloon too early. She remembers where it lies, and fetches it once she has a basket
    for it. Ben has {{ card("dog-3a") | lower }} waiting.
  players: &rivals "{{ [2, game.players.min] | max }}"
  piles:
    Player 2 waiting: [dog-3a]
  draws:
    - &for-cats "{{ (terms.colour.values() | selectattr('species', 'eq', 'cat') | first).id }}-balloon"
    - &for-the-others >-
      {{ [(terms.colour.values() | selectattr('species', 'eq', 'dog') | first).id ~ '-balloon']
      * ([2, game.players.min] | max - 1) }}
    - cat-1a
    - *for-the-others
  actions: [draw, &others-draw "{{ ['draw'] * ([2, game.players.min] | max - 1) }}", draw, keep, *others-draw, take 1]
  until: lift-off
  expect:
    Player 1 score: "{{ rules.points.flown }}"
    Player 1 flown: [cat-1a, *for-cats]

gear-wheel:  # printed only if there are gear wheels
  title: In a hurry
  text: Mia draws a basket, and does not want to wait for its balloon.
  piles: {scattered: []}
  draws:
    - badger-1a
    - >-
      {{ [(terms.colour.values() | selectattr('species', 'eq', 'badger') | first).id ~ '-balloon']
      if rules.gear_wheels else [] }}
  actions: [draw, keep, "{{ ['turn gear'] if rules.gear_wheels else [] }}"]
  turns: 1
  expect:
    Player 1 score: "{{ rules.points.flown if rules.gear_wheels else rules.points.waiting }}"
    Player 1 gear wheels: "{{ [rules.gear_wheels - 1, 0] | max }}"

last-target:  # printed only if targets end the game
  title: Stop while you are ahead
  text: &standing >-
    Mia has flown {{ card("badger-3a") | lower }} and {{ card("dog-1a") | lower }}. Ben has flown
    {{ card("dog-3a") | lower }}, but his {{ card("cat-2a") | lower }} are still waiting.
  players: *rivals
  piles:
    targets: "{{ ['target'] * (rules.targets_to_end - 1) if rules.ending == 'targets' else [] }}"
    <<: &baskets
      Player 1 flown:
        - badger-3a
        - &for-badgers "{{ (terms.colour.values() | selectattr('species', 'eq', 'badger') | first).id }}-balloon"
        - *for-badgers
        - *for-badgers
        - dog-1a
        - *for-dogs
      Player 2 flown: &three-dogs [dog-3a, *for-dogs, *for-dogs, *for-dogs]
      Player 2 waiting: [cat-2a, *for-cats]
    cards: {only: &target "{{ ['target'] if rules.ending == 'targets' else [] }}"}
  draws: *target
  actions: "{{ ['draw', 'reveal'] if rules.ending == 'targets' else [] }}"
  expect: &mia-wins
    Player 1 score: "{{ 4 * rules.points.flown }}"
    Player 2 score: "{{ 3 * rules.points.flown + 2 * rules.points.waiting }}"
    winners: [Player 1]

last-card:
  title: Just in time
  text: >-
    Mia has flown {{ card("badger-3a") | lower }} and Ben {{ card("dog-3a") | lower }}. Mia's
    {{ term("dog") | lower }} and Ben's {{ term("cat").plural }} are waiting, and the pile is down to
    {{ (rules.cards_left + 1) | words("card") }}.
  variants: [younger]
  players: *rivals
  piles:
    Player 1 flown: [badger-3a, *for-badgers, *for-badgers, *for-badgers]
    Player 1 waiting: [dog-1a]
    Player 2 flown: *three-dogs
    Player 2 waiting: [cat-2a, *for-cats]
    cards:
      only:
        - *for-dogs
        - >-
          {{ (decks.cards | selectattr('kind', 'eq', 'basket')
          | rejectattr('id', 'in', ['badger-3a', 'dog-1a', 'dog-3a', 'cat-2a']) | list)[:rules.cards_left] }}
  draws: [*for-dogs]
  actions: [draw]
  expect: *mia-wins

left-waiting:
  title: Left behind
  text: *standing
  variants: [professional]
  players: *rivals
  piles:
    targets: &all-targets "{{ ['target'] * rules.targets_to_end if rules.ending == 'targets' else [] }}"
    <<: *baskets
    cards: {only: []}
  expect: *mia-wins

professional-scores:
  title: Counting up
  text: The game is over. Sarah and Jonas add up their baskets.
  variants: [professional]
  players: *rivals
  piles:
    targets: *all-targets
    Player 1 waiting: [dog-1a, dog-2a, *for-dogs]
    Player 1 flown: [cat-2a, badger-3a]
    Player 2 waiting: [cat-3a, *for-cats, badger-1a]
    Player 2 flown: [dog-2b, cat-1a, badger-2a]
    cards: {only: [*for-dogs, *for-dogs, *for-cats, *for-cats, *for-cats, *for-badgers, *for-badgers, *for-badgers, *for-badgers, *for-badgers]}
  expect:
    Player 1 baskets: "{{ [rules.points.waiting, 2 * rules.points.waiting, 2 * rules.points.flown, 3 * rules.points.flown] }}"
    Player 2 baskets: "{{ [3 * rules.points.waiting, rules.points.waiting, 2 * rules.points.flown, rules.points.flown, 2 * rules.points.flown] }}"
    Player 1 score: "{{ 5 * rules.points.flown + 3 * rules.points.waiting }}"
    Player 2 score: "{{ 5 * rules.points.flown + 4 * rules.points.waiting }}"
    winners: [Player 1, "{{ [] if rules.points.waiting else ['Player 2'] }}"]
