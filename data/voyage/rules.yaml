# The numbers of the rules. The engine plays by these, and the cards, aids and booklet print them.
# Hands are the equipment's `deal`, and each city has its `dice`, in game.yaml.

victory_points: 50  # in treasure; once someone has this many, the voyage is the last
voyage_draw: 1  # equipment cards that everyone draws as a new voyage starts
help_penalty: 2  # points lost for each Help card still in hand at the end
most_dice: 6  # no leg has more, so the kit has this many
reserve_jetpacks: false  # every expansion turns it on

event_die:  # its faces, and how an ordinary die stands in for it; a result is a hazard or `clear`
  die: 6
  term: [hazard, calm]
  bands:
    - {from: 1, to: 1, result: clouds}
    - {from: 2, to: 2, result: lightning}
    - {from: 3, to: 3, result: birds}
    - {from: 4, to: 4, result: pirates}
    - {from: 5, to: 6, result: clear}
