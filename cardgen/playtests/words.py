"""A playtest in words, as the table and the PDF both give it."""

from __future__ import annotations

from collections.abc import Iterator

from cardgen.diagnostics.wording import counted
from cardgen.model.game import Deck
from cardgen.playtests.balance import Verdict
from cardgen.playtests.intervals import Estimate
from cardgen.playtests.statistics import CardEffect, Playtest

CARD_NOTES = (
    "A card's effect is how much more often its players won than the rest, in percentage points.",
    "The deal is random, so Dealt shows what a card causes. Used can mislead: winners do more.",
    "An interval that misses zero is marked, and about one in twenty will be by chance alone.",
)
BALANCE_NOTES = (
    "A seat is set against an even share of wins, and a card against others drawn from its pile.",
    "These intervals are 95% all together. An expectation is broken if all of one is outside.",
)


def conditions(result: Playtest) -> str:
    plan, game = result.plan, result.game
    parts = [
        counted(plan.games, "simulated game"),
        counted(plan.players, "player"),
        f"{', '.join(plan.bots)} bots",
        f"seed {plan.seed}",
    ]
    return "; ".join([*parts, *game.active_variants, *game.overrides])


def percent(estimate: Estimate) -> tuple[str, str]:
    """The value, and its interval."""
    return f"{estimate.value:.1%}", f"{100 * estimate.low:.1f} to {estimate.high:.1%}"


def turns(estimate: Estimate) -> tuple[str, str]:
    value, low, high = (f"{round(number, 1):,g}" for number in estimate)
    return f"{value} turns", f"{low} to {high}"


def points(estimate: Estimate) -> tuple[str, str]:
    value, low, high = (f"{round(100 * number, 1) + 0.0:+.1f}" for number in estimate)
    return value, f"{low} to {high}"


def headlines(result: Playtest) -> list[tuple[str, str, str]]:
    """Rows of a name, a value and its interval."""
    rows = [("Finished", *percent(result.finish_rate))]
    if result.median_length and result.mean_length:
        rows.append(("Median length", *turns(result.median_length)))
        rows.append(("Mean length", *turns(result.mean_length)))
    if result.shared_wins.value:
        rows.append(("Shared wins", *percent(result.shared_wins)))
    return rows


def expectation(verdict: Verdict) -> tuple[str, str, str, str, str]:
    """What was measured, its value and interval, what is expected, and what comes of that."""
    names = {"turns": "Median length", "seat": "Best seat", "card": "Best card"}
    name = names[verdict.key] + f": {verdict.subject}" * bool(verdict.subject)
    value, interval = (turns if verdict.key == "turns" else points)(verdict.measured)
    result = "broken" if verdict.is_broken else "met" if verdict.is_met else "unclear"
    return name, value, interval, expected(verdict), result


def expected(verdict: Verdict) -> str:
    least, most = verdict.least, verdict.most
    if verdict.key != "turns":
        return f"at most {100 * (most or 0):+g}"
    if least is None or most is None:
        return f"at most {most:,}" if least is None else f"at least {least:,}"
    return f"{least:,} to {most:,}"


def cards_by_deck(result: Playtest) -> Iterator[tuple[Deck, list[CardEffect]]]:
    """Strongest first. A deck that plays no part in anyone's game is left out."""
    for deck in result.game.decks_and_pieces.values():
        effects = [effect for effect in result.cards if effect.card.deck == deck.name]
        if any(effect.dealt.games or effect.used.games for effect in effects):
            yield deck, sorted(effects, key=_strength, reverse=True)


def measures(effects: list[CardEffect]) -> list[str]:
    """Those of "dealt" and "used" that happen to any of these cards."""
    return [how for how in ("dealt", "used") if any(getattr(one, how).games for one in effects)]


def card_name(effect: CardEffect, among: list[CardEffect]) -> str:
    """Its id, where the name would not tell it from another."""
    namesakes = sum(other.card.title == effect.card.title for other in among)
    return effect.card.id if namesakes > 1 else effect.card.title


def _strength(effect: CardEffect) -> tuple[int, float]:
    measured = effect.dealt.effect or effect.used.effect
    return bool(effect.dealt.effect) + bool(measured), measured.value if measured else 0.0
