import json
from functools import cache

import pytest

from cardgen.diagnostics.report import Report
from cardgen.engine.loaded_rules import load_engine
from cardgen.engine.match import Match
from cardgen.engine.scenarios.replay import replay
from cardgen.engine.scenarios.scenario import Scenario
from cardgen.loading.game import load_game
from cardgen.loading.schema.decode import decode
from cardgen.loading.yaml_nodes import parse_yaml
from cardgen.system.files import BUNDLED

ALL = ("help", "rowboat", "grapnel")


@cache
def load(*overrides, variants=()):
    report = Report()
    game = load_game(BUNDLED / "data" / "voyage", report, variants=variants, overrides=overrides)
    engine = load_engine(game, report)
    assert [str(found) for found in report if found.severity == "error"] == []
    return engine


@pytest.fixture(scope="session")
def voyage():
    """Loads the game with these overrides."""
    return load


class Flight:
    """A replayed scenario, with every choice that was offered on the way."""

    def __init__(self, result, asked):
        self.match, self.events, self.asked = result.match, result.events, asked
        self.sky, self.facts = self.match.state.sky, self.match.state.facts()

    def __getitem__(self, fact):
        found = self.facts[fact]
        if fact == "aboard":
            return [seat + 1 for seat in found]
        return found + 1 if fact in ("captain", "rider") and found is not None else found

    def hand(self, player):
        return sorted(card.name for card in self.sky.hands[player - 1])

    def won(self, player):
        return [str(card.fields["city"]) for card in self.sky.treasures[player - 1]]

    def said(self, kind):
        return [event for event in self.events if event.kind == kind]

    def declared(self):
        return [event.details["word"] for event in self.said("declare")]

    def offered(self, text):
        """The players who were offered an action that starts so, and in which decisions."""
        return {
            (one.seat + 1, one.kind)
            for one in self.asked
            if any(action.title.startswith(text) for action in one.actions)
        }


def items(text):
    return [item.strip() for item in text.split(";") if item.strip()]


@pytest.fixture
def fly(monkeypatch):
    """Plays a script such as "2: stay; 3: leave" from Bellwether, where a leg takes two dice.

    `hands`, `ready` and `won` go by player; `only` says all that is left in a city.
    """

    def fly(dice, script="", *, hands=(), ready=(), won=(), only=(), piles=(), **options):
        laid = {name: items(cards) for name, cards in dict(piles).items()}
        for pile, by_player in (("hand", hands), ("ready", ready), ("treasures", won)):
            laid |= {f"Player {n} {pile}": items(cards) for n, cards in dict(by_player).items()}
        laid |= {city: {"only": items(cards)} for city, cards in dict(only).items()}
        variants = options.pop("variants", ALL)
        written = {
            "variants": list(variants),
            "players": options.pop("players", 3),
            "seed": options.pop("seed", 0),
            "turns": options.pop("turns", 1),
            "until": options.pop("until", "voyage-end"),
            "draws": items(options.pop("draws", "")),
            "piles": laid,
            "dice": dice.split(),
            "actions": [f"Player {step}" for step in items(script)],
            "expect": {},
        }
        engine = load(*options.pop("set", ()), variants=variants)
        written["position"] = {"city": "Bellwether", **options}
        report, asked, apply = Report(), [], Match.apply
        scenario = decode(parse_yaml(json.dumps(written), "test.yaml", report), Scenario, report)
        with monkeypatch.context() as patch:
            patch.setattr(Match, "apply", lambda m, *a: (asked.append(m.decision), apply(m, *a)))
            result = scenario and replay(engine, scenario, report)
        assert [f"{found} ({found.hint})" for found in report] == []
        # Play stops with the turn or with the voyage, whichever ends first.
        untruths = [one for one in result.untruths if 'no event "voyage-end"' not in one.message]
        assert [f"{found} ({found.hint})" for found in untruths] == []
        return Flight(result, [*asked, *filter(None, [result.match.decision])])

    return fly
