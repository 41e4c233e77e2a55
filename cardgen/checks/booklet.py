"""Whether a booklet agrees with its game: its examples are true, and it states every rule."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from cardgen.booklet.book import Booklet
from cardgen.booklet.source.examples import Example
from cardgen.diagnostics.report import Report
from cardgen.engine.loaded_rules import Engine, rule_values
from cardgen.model.node import Node


def check_booklet(booklet: Booklet, engine: Engine | None, report: Report) -> None:
    for example in booklet.examples.values():
        _check_example(example, report)
    if engine and booklet.stated_rules is not None:
        for path, node in rule_values(engine).items():
            _check_stated(path, node, booklet.stated_rules, report)


def _check_example(example: Example, report: Report) -> None:
    for untruth in example.replay.untruths if example.replay else ():
        if example.holds_without_overrides:
            hint = "it is true without --set; the booklet prints what happens now"
            untruth = replace(untruth, severity="warning", hint=hint)
        report.add(untruth)


def _check_stated(path: str, node: Node, stated: Collection[str], report: Report) -> None:
    is_table = "bands" in node.entries
    if (f"{path}.bands" if is_table else path) in stated:
        return
    hint = (
        f"write {{{{ dice_table(rules.{path}) }}}}" if is_table else f"write {{{{ rules.{path} }}}}"
    )
    if isinstance(node.plain(), str):
        hint += f", or branch on it with {{% if rules.{path} ... %}}"
    message = f"the engine uses rules.{path}, but the booklet never states it"
    report.warning("unstated-rule", message, node.key or node.source, hint)
