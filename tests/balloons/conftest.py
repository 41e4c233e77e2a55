from functools import cache

import pytest

from cardgen.engine.ready import load_engine
from cardgen.engine.replay import replay
from cardgen.engine.scenario import Scenario
from cardgen.loading.decode import decode
from cardgen.loading.game import load_game
from cardgen.loading.yaml_nodes import parse_yaml
from cardgen.model.diagnostic import Report
from cardgen.model.files import BUNDLED


@cache
def load(*overrides, variants=()):
    report = Report()
    game = load_game(BUNDLED / "data" / "balloons", report, variants=variants, overrides=overrides)
    engine = load_engine(game, report)
    assert list(report) == []
    return engine


@pytest.fixture(scope="session")
def balloons():
    """Loads the game with these overrides."""
    return load


@pytest.fixture(scope="session")
def play():
    """Replays a scenario, which must come true."""

    def play(text, *overrides):
        report = Report()
        scenario = decode(parse_yaml(text, "scenario.yaml", report), Scenario, report)
        result = scenario and replay(load(*overrides, variants=scenario.variants), scenario, report)
        assert [f"{found} ({found.hint})" for found in report] == []
        assert [f"{found} ({found.hint})" for found in result.untruths] == []
        return result

    return play
