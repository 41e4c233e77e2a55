# Worked examples. The booklet prints them, and the engine replays them at every check.
# Their rolls and scores come from rules.yaml: a roll just under a band shows a bonus at work.

fair-winds:
  title: "{{ rules.travel.bands[-1].label }}"
  text: From the United Kingdom, it is {=two} routes to the Middle East, by way of Europe.
  players: &fewest "{{ [game.players.min, 2] | max }}"
  piles:
    Player 1 crew: [Navigator, Doctor]
    Player 1 attachments: [Sails]
  position:
    locations: [United Kingdom, &rivals "{{ ['Japan'] * [game.players.min - 1, 1] | max }}"]
  draws: [Afghan Rebels]
  dice: ["{{ rules.travel.bands[-1]['from'] - (1 if rules.travel_trait == 'Speed' else 0) }}"]
  actions: ["move {{ 'Middle East' if rules.travel.bands[-1].moves > 1 else 'Europe' }}"]
  expect:
    travel result: "{{ rules.travel.bands[-1].result }}"
    Player 1 location: "{{ 'Middle East' if rules.travel.bands[-1].moves > 1 else 'Europe' }}"

ocean-rescue:
  title: A rescue at sea
  text: >-
    The officer's {{ terms.trait.Rescue }} and {{ terms.tag.Ocean }} bonuses both help here, but his
    {{ terms.trait.Military }} does not.
  players: *fewest
  piles:
    open missions: [Rescue Ocean Liner]
    Player 1 crew: [Naval Officer, Diplomat]
    Player 1 attachments: [Cargo Bay, Rescue Boat]
  position: {locations: [North Atlantic Ocean, *rivals], phase: adventure}
  dice: ["{{ rules.adventure.bands[-1]['from'] - 1 }}"]
  actions: [attempt Rescue Ocean Liner, "{{ ['draw crew'] * rules.adventure.bands[-1].cards }}"]
  draws: ["{{ ['Engineer'] if rules.adventure.bands[-1].cards > 0 else [] }}"]
  turns: 1
  expect:
    adventure result: "{{ rules.adventure.bands[-1].result }}"
    Player 1 score: "{{ rules.adventure.bands[-1].points }}"
    Player 1 crew count: "{{ 2 + rules.adventure.bands[-1].cards }}"

two-missions:
  title: Both missions in a turn
  text: Both are rolled for before any card is lost, so the guide helps with each.
  players: *fewest
  piles:
    open missions: [Gupta Uprising, Escort the Rajah]
    Player 1 crew: [Indian Guide]
    Player 1 attachments: [Cannon]
  position:
    locations: [India, *rivals]
    scores: ["{{ rules.victory_points // 4 }}", &behind "{{ [0] * [game.players.min - 1, 1] | max }}"]
    phase: adventure
  dice:
    - "{{ rules.adventure.bands[0]['from'] }}"
    - "{{ rules.adventure.bands[1]['from'] - (1 if rules.regional_bonuses else 0) }}"
  actions:
    - attempt Gupta Uprising
    - attempt Escort the Rajah
    - "{{ ['draw crew'] * rules.adventure.bands[1].cards }}"
  draws: ["{{ ['Indian Guide'] if rules.adventure.bands[0].cards < 0 else [] }}"]
  turns: 1
  expect:
    Player 1 score: "{{ rules.victory_points // 4 + rules.adventure.bands[:2] | sum('points') }}"

stale-news:
  title: Stale news
  text: The first {=two} missions have lost their seals. The last has not, and is safe.
  players: *fewest
  piles:
    open missions: [Survey South Pole, Japanese Envoy, Deliver Food]
  position:
    locations: [Europe, *rivals]
    round: "{{ rules.spoilage_age + 3 }}"
    player: 2
    phase: spoilage
    ages:
      Survey South Pole: "{{ (rules.spoilage_age + 2) * [game.players.min, 2] | max + 1 }}"
      Japanese Envoy: "{{ (rules.spoilage_age + 1) * [game.players.min, 2] | max }}"
      Deliver Food: 0
  dice: ["{{ rules.spoilage.bands[-1]['from'] }}", "{{ rules.spoilage.bands[0]['from'] }}"]
  turns: 1
  expect:
    open missions:
      - "{{ ['Survey South Pole'] if rules.spoilage.bands[-1].result == 'stays' else [] }}"
      - "{{ ['Japanese Envoy'] if rules.spoilage.bands[0].result == 'stays' else [] }}"
      - Deliver Food

# The captain needs only the least result that scores.
last-points:
  title: The last points
  text: Near the end, a modest roll may be enough.
  players: *fewest
  piles:
    open missions: [Survey North Pole]
    Player 1 attachments: [Arctic Gear, Telescope]
  position:
    locations: [North Pole, *rivals]
    scores:
      - "{{ rules.victory_points - (rules.adventure.bands | selectattr('points', 'gt', 0) | first).points }}"
      - *behind
    phase: adventure
  dice: ["{{ (rules.adventure.bands | selectattr('points', 'gt', 0) | first)['from'] }}"]
  actions:
    - attempt Survey North Pole
    - "{{ ['draw crew'] * (rules.adventure.bands | selectattr('points', 'gt', 0) | first).cards }}"
  expect:
    Player 1 score: "{{ rules.victory_points }}"
    winners: [Player 1]
