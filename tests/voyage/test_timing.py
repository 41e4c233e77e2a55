"""The engine plays a card by the `who` and `when` that it prints."""

from zipfile import ZipFile

import pytest

import cardgen
from cardgen.diagnostics.report import Report
from cardgen.engine.loaded_rules import load_engine
from cardgen.engine.runner import play_out
from cardgen.games.voyage.timing import TIMINGS, Timing
from cardgen.system.files import BUNDLED

ALL = ("help", "rowboat", "grapnel")
GUSTS = dict.fromkeys((1, 2, 3), "Wind Gust")
THIRD = "decks.equipment.cards.wind-gust.count=3"


@pytest.mark.parametrize(
    ("who", "players"),
    [
        ("anyone", {1, 2, 3}),
        ("aboard", {1, 2}),
        ("airship", {1, 2}),
        ("captain", {1}),
        ("passenger", {2}),
        ("ashore", {3}),
    ],
)
def test_who_may_play_follows_the_effect(fly, who, players):
    setting = [THIRD, f"terms.effect.wind-gust.who={who}"]
    flight = fly("clear clear", "2: stay; 3: leave", hands=GUSTS, set=setting)
    assert {player for player, _ in flight.offered("play Wind Gust")} == players


@pytest.mark.parametrize(
    ("when", "dice", "windows"),
    [
        ("after-deciding", "clear clear", {"declaring", "resolving"}),
        ("before-declaring", "clear clear", {"declaring"}),
        ("after-declaring", "clear clear", {"resolving"}),
        ("after-failure", "clear clear", set()),
        ("after-failure", "clear birds", {"resolving"}),
    ],
)
def test_when_it_is_played_follows_the_effect(fly, when, dice, windows):
    flight = fly(
        dice, "2: stay; 3: stay", hands=GUSTS, set=[THIRD, f"terms.effect.wind-gust.when={when}"]
    )
    assert {window for _, window in flight.offered("play Wind Gust")} == windows


@pytest.mark.parametrize("turn", range(1, 7))
def test_every_choice_that_is_allowed_can_be_played(voyage, turn):
    settings = [
        f"terms.effect.{effect}.{field}={ids[turn % len(ids)]}"
        for effect, timing in TIMINGS.items()
        for field, ids in zip(Timing._fields, timing, strict=True)
    ]
    engine = voyage(*settings, variants=ALL)
    assert play_out(engine, 6, turn, ["random", "sensible"]).fault is None


def test_no_help_is_offered_against_a_hazard_that_a_power_has_cancelled(fly):
    hands = {2: "Help with Pirates; Help with Birds"}
    script = "2: stay; 3: stay; 1: use Isaura Redsash"
    flight = fly("pirates birds", script, hands=hands, ready={1: "Isaura Redsash"})
    assert flight.offered("offer Help with Birds")
    assert not flight.offered("offer Help with Pirates")


@pytest.fixture
def released(tmp_path):
    with ZipFile(BUNDLED / "tests/released/started/my-voyage.zip") as archive:
        archive.extractall(tmp_path)
    return tmp_path


def test_cards_with_free_wording_play_in_the_usual_way(released):
    from_both = (cardgen.load(game, variants=ALL) for game in ("voyage", released))
    new, old = ([str(event) for event in events(game)] for game in from_both)
    assert old == new


def events(game):
    engine = load_engine(game, Report())
    return play_out(engine, 5, 3, ["random", "sensible"], checked=False).match.table.events


def test_a_hazard_that_names_its_tool_must_name_the_right_one(released):
    game, report = (
        cardgen.load(released, overrides={"terms.hazard.birds.tool": "Compass"}),
        Report(),
    )
    engine = load_engine(game, report)
    engine.rules.check(game, engine.values, report)
    assert [found.code for found in report] == ["hazard-without-tool"]
