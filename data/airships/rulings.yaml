# What this edition decides where the original game is silent. The booklet prints these.

- title: Players
  text: >-
    The usual decks serve up to {{ variant().game.players.max | words }}. The
    {{ variant("large-table").label }} variant is our own.
- title: Dice
  text: >-
    {% if pieces.chits.cards | selectattr("sides", "eq", 100) | list %}A {=double zero on a d100 is 100}.{% endif %}
    A total that a bonus carries past the end of a table has the table's last result.
- title: Setting up
  text: >-
    Seats go by the rolls, from highest to lowest, and only those who tie roll again. Pawns are placed in
    that order, and no mission is open at the start.
- title: Who draws a mission
  if: rules.mission_interval > 1
  text: >-
    {% if rules.mission_schedule == "staggered" %}The seats do not all draw in the same round, so that
    missions arrive evenly.{% else %}All seats draw in the same rounds.{% endif %} Seat 1 draws in the
    first turn.
- title: Open missions
  text: >-
    There is no limit to them, on the map or at any location. The player who drew one has no special
    claim to it. If desks or seals run out, use coins and slips of paper.
- title: Empty decks
  text: >-
    {% if rules.reshuffle_missions %}Any deck{% else %}Every deck but the
    missions{% endif %} is remade from its discards when a card must be drawn from it. Cards in play stay
    where they are. Anyone may look through the discards.
- title: The map
  text: >-
    Locations are adjacent only where a route joins them, whatever their borders. After setting up,
    airships may share a location. You can attempt missions only where your flight ends.
- title: Regions
  if: rules.regional_bonuses
  text: >-
    A bonus to {{ terms.region.values() | listed("or") }} applies by the mission's location. It never
    helps a travel roll.
- title: Tags
  assume: >-
    "Ocean" not in card("galapagos-expedition").tags and card("galapagos-expedition").location.waters
    and "Animals" in card("cages").bonuses and "Prisoners" in card("cages").bonuses
  text: >-
    A tag is not a place: the {{ card("galapagos-expedition") }} lacks {{ term("Ocean") }}, although its
    location is the {{ card("galapagos-expedition").location }}. The {{ card("cages") }} need only one of
    {{ term("Animals") }} and {{ term("Prisoners") }} to count.
- title: Rewards and losses
  text: >-
    They wait until all the turn's attempts are over, so they change none of its rolls. A card just gained
    can be lost to a later failure. You must take a reward if either deck can give one; if neither
    can, you still score.
- title: Discarding
  text: You discard by choice only when over a limit. Cards are never traded.
- title: Scores
  text: >-
    {% if rules.adventure.bands | selectattr("points", "lt", 0) | list %}They may go below {=zero}.{% endif %}
    If a score runs off the track, note it on your sheet. Victory is tested {=once} in a
    turn, after the whole Reputation phase.
- title: Old missions
  text: >-
    A mission is safe in the turn that it is drawn{% if rules.spoilage_age %}, and until the player who
    drew it has finished {{ rules.spoilage_age | words("more turn") }}{% endif %}. After that every player
    rolls for it, in every turn.
