from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

import pytest
import yaml

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.loading.schema.decode import Length, Meta, decode, salvage
from cardgen.loading.schema.json_schema import schema_of
from cardgen.loading.yaml_nodes import parse_yaml


@dataclass(frozen=True)
class Span:
    low: int
    high: int
    source: Source = NOWHERE

    def __post_init__(self):
        if self.low > self.high:
            raise Fault("out-of-range", "low is above high")


@dataclass(frozen=True)
class Rules:
    hand: Annotated[int, Meta("cards in a hand", min=1, max=9)]
    otherwise: Annotated[str, Meta(key="else")] = ""
    mode: Literal["race", "duel"] = "race"
    gap: Length = 0.0
    spot: tuple[float, float] | None = None
    spans: tuple[Span, ...] = ()
    deal: int | Mapping[int, int] = 0
    flags: Mapping[str, bool] = field(default_factory=dict)


def run(text, how=decode):
    report = Report()
    value = how(parse_yaml(text, "f", report), Rules, report)
    return value, [f"{d} | {d.hint}".removesuffix(" | ") for d in report]


GOOD = """{hand: 3, else: 007, gap: 1in, spot: [1, 2.5], deal: {2: 8}, flags: {a: no},
spans: [{low: 1, high: 2}]}"""


def test_every_kind_of_value(jsonschema):
    span = Span(1, 2, Source("f", 2, 9, 17))
    expected = Rules(3, "007", "race", 72.0, (1.0, 2.5), (span,), {2: 8}, {"a": False})
    assert run(GOOD) == (expected, [])
    jsonschema.validate(yaml.safe_load(GOOD), schema_of(Rules))


FAULTS = [
    ("hnad: 3", 'f:1:1: error[unknown-key]: unknown key "hnad" | did you mean "hand"?'),
    ("mode: duel", 'f:1:1: error[missing-key]: "hand" is missing | cards in a hand'),
    ("hand: 10", "f:1:7: error[out-of-range]: 10 is too large | the most allowed is 9"),
    ("hand: 2.5", 'f:1:7: error[wrong-type]: expected a whole number, found "2.5"'),
    ("hand:", "f:1:1: error[wrong-type]: expected a whole number, found nothing"),
    (
        "hand: 1\nmode: dual",
        'f:2:7: error[unknown-value]: "dual" is not one of the choices | did you mean "duel"?',
    ),
    ("hand: 1\nspot: [1]", "f:2:1: error[wrong-type]: expected a list of 2, found a list of 1"),
    ("hand: 1\nspot: [1, nan]", 'f:2:11: error[wrong-type]: expected a number, found "nan"'),
    (
        "hand: 1\ndeal: [1]",
        "f:2:1: error[wrong-type]: expected a whole number or a mapping, found a list",
    ),
    (
        "{hand: 1, else: Stop, then go}",
        'f:1:23: error[unknown-key]: unknown key "then go"'
        " | within { }, put text that holds a comma in quotes",
    ),
]


@pytest.mark.parametrize(("text", "message"), FAULTS)
def test_faults_are_placed_and_the_schema_agrees(text, message, jsonschema):
    assert run(text) == (None, [message])
    assert not jsonschema.Draft7Validator(schema_of(Rules)).is_valid(yaml.safe_load(text))


def test_salvage_keeps_what_is_good_and_reports_all_the_rest():
    text = "hand: 2\ngap: wide\nspans:\n- {low: 3, high: 1}\n- {low: 1, high: 4}\n- {low: x}"
    value, messages = run(text, salvage)
    assert (value.hand, value.gap, [span.high for span in value.spans]) == (2, 0.0, [4])
    assert [message.split(": ")[0] for message in messages] == ["f:2:6", "f:4:3", "f:6:9", "f:6:3"]
