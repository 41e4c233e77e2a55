# Worked examples. The booklet prints them, and the engine replays them at every check.

fair-winds:
  title: Fair winds
  text: From the United Kingdom, it is two routes to the Middle East, by way of Europe.
  piles:
    Player 1 crew: [Navigator, Doctor]
    Player 1 attachments: [Sails]
  position: {locations: [United Kingdom, Japan]}
  draws: [Afghan Rebels]
  dice: [71]
  actions: [move Middle East]
  expect:
    travel bonus: 6
    travel total: 77
    Player 1 location: Middle East

ocean-rescue:
  title: A rescue at sea
  text: The officer's Rescue and Ocean bonuses both help here, but his Military does not.
  piles:
    open missions: [Rescue Ocean Liner]
    Player 1 crew: [Naval Officer, Diplomat]
    Player 1 attachments: [Cargo Bay, Rescue Boat]
  position: {locations: [North Atlantic Ocean, India], phase: adventure}
  dice: [62]
  actions: [attempt Rescue Ocean Liner, draw crew]
  draws: [Engineer]
  turns: 1
  expect:
    adventure bonus: 11
    adventure result: success
    Player 1 score: 3
    Player 1 crew: [Naval Officer, Diplomat, Engineer]

two-missions:
  title: Two missions in one turn
  text: Both are rolled for before any card is lost, so the guide helps with each.
  piles:
    open missions: [Gupta Uprising, Escort the Rajah]
    Player 1 crew: [Indian Guide]
    Player 1 attachments: [Cannon]
  position: {locations: [India, Europe], scores: [5, 7], phase: adventure}
  dice: [15, 28]
  actions: [attempt Gupta Uprising, attempt Escort the Rajah]
  draws: [Indian Guide]
  turns: 1
  expect:
    Player 1 score: 4
    Player 1 crew: []
    Player 1 attachments: [Cannon]

stale-news:
  title: Stale news
  text: The first two missions have lost their seals. The third has not, and is safe.
  piles:
    open missions: [Survey South Pole, Japanese Envoy, Deliver Food]
  position:
    locations: [Europe, North America]
    round: 5
    player: 2
    phase: spoilage
    ages: {Survey South Pole: 9, Japanese Envoy: 6, Deliver Food: 1}
  dice: [6, 3]
  turns: 1
  expect:
    open missions: [Japanese Envoy, Deliver Food]

last-points:
  title: The last points
  text: Near the end, a partial success may be enough.
  piles:
    open missions: [Survey North Pole]
    Player 2 attachments: [Arctic Gear, Telescope]
  position: {locations: [China, North Pole], scores: [17, 19], player: 2, phase: adventure}
  dice: [26]
  actions: [attempt Survey North Pole]
  expect:
    adventure total: 32
    Player 2 score: 20
    winners: [Player 2]
