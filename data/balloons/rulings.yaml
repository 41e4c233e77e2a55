# What this edition decides where the original game is silent. The booklet prints these.

- title: The cards
  text: >-
    How many balloons each colour has, and how many adventurers sit in each basket, is our choice. So is
    laying balloons in a column.
- title: Cards that fit
  text: >-
    You must keep a card that you can use
    {%- if variant().rules.several_baskets %}, except a basket
    {%- elif variant("professional").rules.several_baskets %}, except a basket in the
    {{ variant("professional").label }} game{% endif %}. A balloon stays with the basket that it was given to.
- title: Putting back
  text: >-
    A card goes back where everyone can see it land. Nobody moves or peeks at the scattered cards.
- title: An empty pile
  text: Play goes on with the scattered cards.
- title: Nobody wants to stop
  if: rules.ending == 'targets'
  text: No one has to lay a target. A game that nobody will end has no winner.
- title: The gear wheel
  if: rules.gear_wheels
  text: >-
    You decide after dealing with your card. The extra card comes from the pile, or from the scattered
    cards once the pile is gone. The end of the game comes first: no wheel can be spent after it.
- title: The end of the {{ variant("younger").label }} game
  assume: variant("younger").rules.ending == 'pile'
  text: >-
    Only the pile is counted, not the scattered cards. Whoever draws the card that ends the game may still
    use it.
- title: The variants
  text: >-
    {{ variant("younger", "professional").label | replace(", ", " and ") }} may be played together.
