"""Refuses a YAML file that is too big before time and memory are spent on its nodes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import yaml

from cardgen.diagnostics.source import Source
from cardgen.system import limits

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_STEPS = {
    yaml.MappingStartEvent: 1,
    yaml.SequenceStartEvent: 1,
    yaml.MappingEndEvent: -1,
    yaml.SequenceEndEvent: -1,
}


def events(text: str) -> Iterator[Any]:
    return iter(_Parser(text).get_event, None)


def refuse_oversize(text: str, file: str) -> None:
    """Counts what is written, at a fifth of the cost of building it."""
    if not _may_be_oversize(text):
        return
    depth = rows = 0
    is_list = False
    for count, event in enumerate(events(text)):
        if count > limits.YAML_VALUES:
            raise limits.exceeded(
                "keys and values in a file", limits.YAML_VALUES, _place(event, file)
            )
        if step := _STEPS.get(type(event)):
            if depth == 0:
                is_list = type(event) is yaml.SequenceStartEvent
            depth += step
            rows += is_list and step > 0 and depth == 2
            if rows > limits.ROWS:
                raise limits.exceeded("rows in a card list", limits.ROWS, _place(event, file))
            if depth > limits.NESTING:
                raise limits.exceeded("levels of nesting", limits.NESTING, _place(event, file))


def _may_be_oversize(text: str) -> bool:
    """Every value needs some punctuation, so most files are cleared without parsing."""
    marks = sum(map(text.count, ":,-[{?"))
    return 4 * marks > limits.YAML_VALUES or max(text.count("- "), text.count("{")) > limits.ROWS


def _place(event: Any, file: str) -> Source:
    return Source(file, event.start_mark.line + 1, event.start_mark.column + 1)
