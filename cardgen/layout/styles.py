"""A template's named colours and styles."""

from __future__ import annotations

from collections.abc import Mapping

from cardgen.diagnostics.report import Report
from cardgen.expressions.values import Scope, compile_value
from cardgen.layout import options as read
from cardgen.model.node import Node
from cardgen.system import limits, work
from cardgen.system.suggestions import suggest


def read_palette(colors: Mapping[str, Node], constants: Scope, report: Report) -> dict[str, str]:
    """Each colour may be made from those above it."""
    palette: dict[str, str] = {}
    scope = {**constants, "colors": palette}
    budget = work.WorkBudget("steps of work on named colours", limits.STEPS_AT_ONCE)
    for name, node in colors.items():
        painted = "#000000"  # if it is faulty, so that each use is not reported too
        try:
            with report.catching(node.source), budget:
                color = read.color(compile_value(node).evaluate(scope), palette)
                painted = repr(color) if color else "none"
        except work.OverBudget as stop:
            report.add(stop.fault.at(node.source))
        palette[name] = painted
    return palette


class Styles:
    def __init__(self, styles: Mapping[str, Mapping[str, Node]], report: Report) -> None:
        self._styles, self._report = styles, report
        self._resolved: dict[str, dict[str, Node]] = {}

    def options(self, names: Node | None, above: tuple[str, ...] = ()) -> dict[str, Node]:
        """What a `style:` gives. Later styles win, and a style may build on others."""
        options: dict[str, Node] = {}
        for name in [] if names is None else names.items or [names]:
            if name.text in above or len(above) > limits.NESTING:
                message = f'the style "{name.text}" builds on itself'
                self._report.error("circular-template", message, name.source)
            elif name.text not in self._styles:
                hint = suggest(name.text, self._styles) or "define it under styles"
                self._report.error(
                    "unknown-style", f'"{name.text}" is not a style', name.source, hint
                )
            else:
                options |= self._resolve(name.text, above)
        return options

    def _resolve(self, name: str, above: tuple[str, ...]) -> dict[str, Node]:
        if name not in self._resolved:
            own = dict(self._styles[name])
            self._resolved[name] = self.options(own.pop("style", None), (*above, name)) | own
        return self._resolved[name]
