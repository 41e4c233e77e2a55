"""The prototype layout, for a deck without a template, leaves out pictures that it cannot find."""

from __future__ import annotations

from cardgen.diagnostics.report import Report
from cardgen.model.game import Deck, Game, counted_cards


def check_prototype_pictures(deck: Deck, game: Game, report: Report) -> None:
    from cardgen.layout.prototype.roles import roles

    own = roles(deck)
    # Loading checks the pictures of a declared field.
    if not own.picture or own.picture in deck.fields:
        return
    found = {"", *own.images, *own.icons}
    lacking = [c for c in counted_cards(deck) if str(c.fields[own.picture]) not in found]
    if lacking:
        first, keys = lacking[0], [card.key for card in lacking]
        name, more = str(first.fields[own.picture]), f" and {len(keys) - 1} more" * (len(keys) > 1)
        message = f'found no picture "{name[:80]}", on card "{first.title}"{more}'
        report.warning(
            "missing-picture", message, first.place(own.picture), game.files.hint(name), *keys
        )
