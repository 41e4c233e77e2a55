import pytest

RULES = """\
from cardgen.engine import Outcome, Rules, State


class Race(State):
    score = 0

    def play(self):
        yield from ()
        self.table.begin_turn(0)
        self.score = self.table.roll(6) + self.table.values["goal"]
        self.table.say("roll", "{seat} reaches {score}.", 0, score=self.score)
        return Outcome([0], [self.score, 0])

    def facts(self):
        return {"score": self.score}


RULES = Rules(state=Race)
"""
STATED = "{{ rules.goal }} {% if rules.stealing %}x{% endif %} {{ dice_table(rules.wind) }}\n\n"


@pytest.fixture
def played(book):
    def make(text, scenario="{title: Dash, dice: [4], expect: {score: 19}}", **options):
        files = {"rules.py": RULES, "examples.yaml": f"dash: {scenario}"}
        return book(text, "{text: rules.md, examples: examples.yaml}", files, **options)

    return make


@pytest.mark.parametrize(
    ("text", "unstated"),
    [
        ("Nothing", "goal stealing wind"),
        (STATED, ""),
        ("{% if rules.goal > 3 %}x{% endif %} {{ rules.wind.die }}", "goal stealing wind"),
        ("{% set goal = rules.goal %}{% set s = rules.stealing %}", "goal stealing wind"),
        ("{% set goal = rules.goal %}{{ goal | words }}", "stealing wind"),
        ("{% for band in rules.wind.bands %}{{ band.label }}{% endfor %}", "goal stealing"),
        ("{% if false %}{{ rules.goal }}{% endif %}", "goal stealing wind"),
        ("{{ variant('long').rules.goal }}", "goal stealing wind"),
    ],
)
def test_a_rule_that_is_never_stated_is_warned_of(played, text, unstated):
    found = played(text).found
    assert {(one.severity, one.code) for one in found} <= {("warning", "unstated-rule")}
    assert [one.message.split("rules.")[1].split(",")[0] for one in found] == unstated.split()


def test_an_example_prints_what_the_engine_did(played):
    made = played(
        STATED + "{{ example('dash', players=['Red']) }} Then {{ outcome('dash').score + 1 }}"
    )
    assert not made.found
    assert "Example: Dash 4 1. Red reaches 19. Result. Score: 19. Then 20" in made.text


def test_an_untrue_example_is_an_error_even_if_it_is_not_printed(played):
    (found,) = played(STATED, "{dice: [4], expect: {score: 20}}").found
    assert (found.severity, found.code) == ("error", "example-untrue")
    assert "20" in found.message
    assert "19" in found.message
    assert found.file.endswith("examples.yaml")


def test_an_override_only_warns_and_the_new_result_is_printed(played):
    made = played(STATED + "{{ example('dash') }}", overrides=["rules.goal=5"])
    assert [(found.severity, found.code) for found in made.found] == [("warning", "example-untrue")]
    assert "Score: 9." in made.text


def test_an_override_does_not_excuse_an_example_that_is_untrue_anyway(played):
    made = played(STATED, "{dice: [4], expect: {score: 20}}", overrides=["rules.goal=5"])
    assert [found.severity for found in made.found] == ["error"]


def test_an_example_is_played_under_its_own_variants(played):
    assert not played(STATED, variants=("long",)).found
    made = played(
        STATED + "{{ example('dash') }}", "{variants: [long], dice: [4], expect: {score: 34}}"
    )
    assert not made.found
    assert "Long game" in made.text
    (found,) = played(STATED, "{variants: [lnog], expect: {score: 0}}").found
    assert found.hint == 'did you mean "long"?'
