"""A template's files, merged: the base that it extends and the libraries that it includes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.loading.schema.decode import Meta, salvage
from cardgen.loading.yaml_nodes import read_yaml
from cardgen.model.node import ABSENT, Node
from cardgen.system import limits, work
from cardgen.system.files import Files
from cardgen.system.quick_dataclass import quick_dataclass

_Named = Mapping[str, Node]
_NAMING = ("extends", "include", "colors", "styles", "let", "components", "params", "elements")


@quick_dataclass
class ComponentFile:
    elements: Annotated[tuple[Node, ...], Meta(doc="What it draws, within its box.")]
    params: Annotated[_Named, Meta(doc="Names and defaults; a blank one is required.")] = field(
        default_factory=dict
    )
    let: Annotated[_Named, Meta(doc="Values worked out from its parameters.")] = field(
        default_factory=dict
    )
    size: Annotated[Node, Meta(doc="It is drawn at this size, then scaled to its box.")] = ABSENT
    source: Source = NOWHERE


@quick_dataclass
class TemplateFile:
    extends: Annotated[Node, Meta(doc="A base template.")] = ABSENT
    include: Annotated[Node, Meta(doc="Files whose named things it uses.")] = ABSENT
    colors: Annotated[_Named, Meta(doc="Named colours.")] = field(default_factory=dict)
    styles: Annotated[Mapping[str, _Named], Meta(doc="Named sets of options.")] = field(
        default_factory=dict
    )
    let: Annotated[_Named, Meta(doc="Named values, worked out for each card.")] = field(
        default_factory=dict
    )
    components: Annotated[Mapping[str, ComponentFile], Meta(doc="Reusable elements.")] = field(
        default_factory=dict
    )
    slots: Annotated[Mapping[str, tuple[Node, ...]], Meta(doc="Elements for the base's slots.")] = (
        field(default_factory=dict)
    )
    background: Annotated[Node, Meta(doc="A fill that runs out into the bleed.")] = ABSENT
    elements: Annotated[tuple[Node, ...], Meta(doc="What it draws, back to front.")] = ()
    low_ink: Annotated[
        Literal["auto", "own"] | None, Meta(doc="own: it handles --ink low itself.")
    ] = None


@dataclass
class Merged:
    """Later files override earlier ones, so a base is drawn in the colours of what extends it."""

    colors: dict[str, Node] = field(default_factory=dict)
    styles: dict[str, _Named] = field(default_factory=dict)
    let: dict[str, Node] = field(default_factory=dict)
    components: dict[str, ComponentFile] = field(default_factory=dict)
    slots: dict[str, tuple[Node, ...]] = field(default_factory=dict)
    background: Node = ABSENT
    elements: list[Node] = field(default_factory=list)
    low_ink: str = "auto"


def read_template(name: str, named_at: Source, files: Files, report: Report) -> Merged:
    """Empty if any of its files cannot be read, since all that uses that one would fail too."""
    merged, seen, unread = Merged(), set[Path](), list[str]()

    def merge(name: str, named_at: Source, above: tuple[Path, ...], drawn: bool) -> None:
        try:
            path = files.require(name)
            if path in above:
                hint = "a game's own file hides a bundled one of the same name"
                raise Fault("circular-template", f'"{name}" extends or includes itself', hint)
            if len(above) > limits.NESTING:
                raise limits.exceeded("templates within templates", limits.NESTING)
        except Fault as fault:
            report.add(fault.at(named_at))
            unread.append(name)
            return
        if path in seen and not drawn:
            return
        seen.add(path)
        work.charge(work.FILE)
        node = read_yaml(path, report)
        if node is None or (file := salvage(node, TemplateFile, report)) is None:
            unread.append(name)
            return
        # All that a misspelt section names is lost as well.
        if any(one.meant in _NAMING for one in report if one.file == node.source.file):
            unread.append(name)
        for base in _names(file.extends, report):
            merge(base.text, base.source, (*above, path), drawn)
        for library in _names(file.include, report):
            merge(library.text, library.source, (*above, path), False)
        _overlay(merged, file, drawn)

    merge(name, named_at, (), True)
    return Merged() if unread else merged


def _names(node: Node, report: Report) -> list[Node]:
    listed = node.items if node.value is None or isinstance(node.value, list) else [node]
    for wrong in (one for one in listed if not one.text):
        report.error("wrong-type", "expected a template's file name", wrong.source)
    return [one for one in listed if one.text]


def _in_order(base: _Named, own: _Named) -> dict[str, Node]:
    """A replacement takes the base's place, with the new names above it that it uses."""
    if base.keys().isdisjoint(own):
        return {**base, **own}
    needed_by: dict[str, str] = {}  # a name, and the earliest of the base's that waits for it
    rank = {name: index for index, name in enumerate(base)}
    for name in reversed(list(own)):
        if waiting := name if name in base else needed_by.get(name):
            for used in re.findall(r"(?<![\w.])\w[\w-]*", str(own[name].plain())):
                needed_by[used] = min(waiting, needed_by.get(used, waiting), key=rank.__getitem__)
        if name not in base and waiting:
            rank[name] = rank[waiting]
    order = sorted({**base, **own}, key=lambda name: (rank.get(name, len(base)), name in base))
    return {name: own[name] if name in own else base[name] for name in order}


def _overlay(merged: Merged, file: TemplateFile, drawn: bool) -> None:
    merged.colors = _in_order(merged.colors, file.colors)
    merged.styles.update(file.styles)
    merged.let = _in_order(merged.let, file.let)
    merged.components.update(file.components)
    merged.low_ink = file.low_ink or merged.low_ink
    if drawn:
        merged.slots.update(file.slots)
        merged.elements += file.elements
        if file.background.value is not None:
            merged.background = file.background
