# What this edition decides where its sources are silent. The booklet prints these.

- title: Treasures and dice
  text: >-
    The treasures' values and each leg's dice follow a fan version of the game. The names of the
    cities, treasures and characters are ours.
- title: Declarations
  text: >-
    A declaration binds, so withheld Turbo can be spent only if the captain declares again. Turbo
    replaces only tools that are lacking. A captain who crashes pays nothing.
- title: Timing
  text: >-
    Special cards are first come, first served. Ejection and Wind Gust may come before or after the
    declaration, Alternative Route only after it. Passengers decide once a leg, and may eject
    themselves. Anyone may count your cards and see their backs.
- title: Rerolls
  text: >-
    Wind Gust rerolls every clear die, and needs one. Alternative Route rerolls at least one die.
- title: Jetpack
  text: >-
    Its treasure comes from the city that the vessel left. In the base game a passenger uses it at
    once and the captain at the crash.
    {% if rules.reserve_jetpacks %}With any expansion each player aboard may reserve one, and takes it
    back on leaving the vessel in another way.{% endif %}
- title: Spyglass
  text: >-
    It passes a failed leg and then leaves the game. Unspent, it scores
    {{ card("larkspur-spyglass").value }}, whatever its city's number.
- title: Emptied cities
  text: >-
    The last city is the last one with treasure, and a vessel with no treasure ahead has reached it.
    If a pile runs out, later passengers cannot leave there, Ejection cannot be played, and a Jetpack
    or a final landing wins nothing. The game ends if every pile is gone.
- title: A new voyage
  text: >-
    It starts at the first city with treasure, under the player to the left of the airship's last
    captain. If deck and discards are both empty, nothing is drawn.
- title: Before the roll
  if: decks.equipment | selectattr('when', 'eq', 'Before the roll') | list | length
  text: >-
    Such cards may be played by anyone, before either vessel's roll, once a lone captain has chosen
    to fly on. The effects of Bandit, Spy, New
    Equipment and Desperate Need are ours; an empty hand cannot be spied on or robbed.
    A leg has from no dice to {{ rules.most_dice | words }}.
- title: Help
  if: &help decks.characters.total
  text: >-
    A passenger may offer several cards, and takes them back if ejected. Offers returned unseen do not
    use up the leg's Help. Revealed Help lasts through rerolls.
- title: Upgraded tools
  if: *help
  text: The captain chooses between plain and upgraded tools, but pays no card that is not needed.
- title: Mooring Line
  if: *help
  text: >-
    Its effect is ours. It follows any passed leg, even one that was clear or passed by Spyglass, and
    may come from someone who has only just left.
- title: Characters
  if: *help
  text: >-
    The moments at which powers are used, the notes on each character, and the Ready and Spent sides
    are ours.
- title: The rowboat
  if: decks.equipment | selectattr('effect', 'eq', 'rowboat') | list | length
  text: >-
    It may be taken again in the same voyage. Taking it is neither staying nor leaving, so a
    mesmerised passenger cannot. The rider may use all that a captain may, except Help and Ejection.
- title: Grapnel
  if: decks.equipment | selectattr('effect', 'eq', 'grapnel') | list | length
  text: >-
    It serves a passenger who left or was ejected, but not one who went by Jetpack or rowboat, nor
    anyone after a Mooring Line. Several are played clockwise from the captain.
