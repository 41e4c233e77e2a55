"""Loads a bundled game's engine and replays scenarios with it."""

from functools import cache

from cardgen.engine.ready import load_engine
from cardgen.engine.replay import replay
from cardgen.engine.scenario import Scenario
from cardgen.loading.decode import decode
from cardgen.loading.game import load_game
from cardgen.loading.yaml_nodes import parse_yaml
from cardgen.model.diagnostic import Report
from cardgen.model.files import BUNDLED


@cache
def engine_of(name, *overrides, variants=()):
    report = Report()
    game = load_game(BUNDLED / "data" / name, report, variants=variants, overrides=overrides)
    engine = load_engine(game, report)
    assert list(report) == []
    return engine


def true_replay(name, text, *overrides):
    report = Report()
    scenario = decode(parse_yaml(text, "scenario.yaml", report), Scenario, report)
    engine = scenario and engine_of(name, *overrides, variants=scenario.variants)
    result = scenario and replay(engine, scenario, report)
    assert [f"{found} ({found.hint})" for found in report] == []
    assert [f"{found} ({found.hint})" for found in result.untruths] == []
    return result
