# What this edition decides where its sources are silent. The booklet prints these.

- title: Treasures and dice
  text: >-
    The treasures' values and each leg's dice are based on a fan version of the game. The names of the
    cities, treasures and characters are ours.
- title: Declarations
  text: >-
    A declaration binds, so withheld {{ card("turbo") }} can be spent only if the captain declares again. It
    replaces only tools that are lacking. A captain who crashes pays nothing.
- title: Timing
  text: >-
    Special cards are first come, first served. Whether a card may come before or after the
    declaration is our choice. Passengers decide {=once} a leg, and may put themselves off.
    Anyone may count your cards and see their backs.
- title: Rerolls
  text: >-
    {% if card("wind-gust").count %}{{ card("wind-gust") }} rerolls every clear die, and cannot be played with none.{% endif %}
    {{ card("alternative-route") }} rerolls {=at least one} die.
- title: '{{ card("jetpack") }}'
  text: >-
    Its treasure comes from the city that the vessel left. In the base game a passenger uses it at
    once and the captain at the crash.
    {% if rules.reserve_jetpacks %}With any expansion each player aboard may reserve {=one}, and takes it
    back on leaving the vessel in another way.{% endif %}
- title: "{{ decks.treasures | selectattr('effect', 'eq', 'spyglass') | first }}"
  if: decks.treasures | selectattr('effect', 'eq', 'spyglass') | list | length
  text: >-
    It passes a failed leg and then leaves the game. Unspent, it scores
    the points that it shows, whatever its city's number.
- title: Emptied cities
  text: >-
    The last city is the last one with treasure, and a vessel with no treasure ahead has reached it.
    If a pile runs out, later passengers cannot leave there, nobody can be put off, and a {{ card("jetpack") }}
    or a final landing wins nothing. The game ends if every pile is gone.
- title: A new voyage
  text: >-
    It starts at the first city with treasure, under the player to the left of the airship's last
    captain. If deck and discards are both empty, nothing is drawn.
- title: Before the roll
  if: decks.equipment | selectattr('when', 'eq', 'before-roll') | list | length
  text: >-
    Such cards may be played before either vessel's roll, once a lone captain has chosen
    to fly on. Their effects are ours; an empty hand cannot be spied on or robbed.
    A leg has from no dice to {{ rules.most_dice | words }}.
- title: Help
  if: &help decks.characters.total
  text: >-
    A passenger may offer several cards, and takes them back if ejected. Offers returned unseen do not
    use up the leg's Help. Revealed Help lasts through rerolls.
- title: Upgraded tools
  if: *help
  text: The captain chooses between plain and upgraded tools, but pays no card that is not needed.
- title: '{{ card("mooring-line") }}'
  if: decks.equipment | selectattr('effect', 'eq', 'mooring-line') | list | length
  text: >-
    Its effect is ours. It follows any passed leg, even if nothing was paid. Someone who
    has only just left counts as ashore.
- title: Characters
  if: *help
  text: >-
    The moments at which powers are used, the notes on each character, and the Ready and Spent sides
    are ours.
- title: The rowboat
  if: decks.equipment | selectattr('effect', 'eq', 'rowboat') | list | length
  text: >-
    It may be taken again in the same voyage. Taking it is neither staying nor leaving, so a
    mesmerised passenger cannot. The rider may use all that a captain may, but has no passengers.
- title: '{{ card("grapnel") }}'
  if: decks.equipment | selectattr('effect', 'eq', 'grapnel') | list | length
  text: >-
    It serves a passenger who left or was ejected, but not anyone who went by {{ card("jetpack") }} or rowboat, nor
    anyone on a leg that must be flown again. Several are played clockwise from the captain.
