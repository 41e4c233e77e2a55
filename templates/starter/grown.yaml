# `cardgen check` finds mistakes, and `cardgen build` writes the kit to output/.
format: 1
title: TITLE
# players: {min: 2, max: 4}

decks:
DECKS

# Words that cards must spell alike. Declare a field as {term: element} to use them.
# terms:
#   element: [fire, water]

# Whatever must stay true as the game changes.
# checks:
#   - that: decks.values() | map('length') | sum <= 108
#     else: The cards no longer fit on twelve sheets.

# booklet: rules.md
