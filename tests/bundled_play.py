"""Loads a bundled game's engine and replays scenarios with it."""

from functools import cache

from cardgen.diagnostics.report import Report
from cardgen.engine.loaded_rules import load_engine
from cardgen.engine.scenarios.replay import replay
from cardgen.engine.scenarios.scenario import Scenario, decode_scenarios
from cardgen.loading.game import load_game
from cardgen.loading.schema.decode import decode
from cardgen.loading.yaml_nodes import parse_yaml, read_yaml
from cardgen.system.files import BUNDLED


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


def read_scenarios(path, report):
    node = read_yaml(path, report)
    return decode_scenarios(node, report) if node else {}
