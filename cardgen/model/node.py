"""Values as they were written, each with its place."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.model.values import typed


class Node(NamedTuple):
    """A piece of a data file. A scalar stays the text that was typed; an absent one is None."""

    value: str | list[Node] | dict[str, Node] | None
    source: Source = NOWHERE
    key: Source | None = None  # where its key stands, if it is a value in a mapping
    quoted: bool = False

    @property
    def text(self) -> str:
        """The scalar, or blank for anything else."""
        return self.value if isinstance(self.value, str) else ""

    @property
    def items(self) -> list[Node]:
        """The list, or an empty one for anything else."""
        return self.value if isinstance(self.value, list) else []

    @property
    def entries(self) -> dict[str, Node]:
        """The mapping, or an empty one for anything else."""
        return self.value if isinstance(self.value, dict) else {}

    def place(self, *path: str | int) -> Source:
        """Where the value at `path` stands, or else the nearest thing that would hold it."""
        node = self
        for step in path:
            if isinstance(step, str) and step in node.entries:
                node = node.entries[step]
            elif isinstance(step, int) and step < len(node.items):
                node = node.items[step]
            else:
                return node.key or node.source
        if isinstance(node.value, str):
            return node.source
        return node.key or node.source

    def walk(self) -> Iterator[Node]:
        """Itself and all that it holds."""
        yield self
        for part in self.items or self.entries.values():
            yield from part.walk()

    def plain(self) -> Any:
        """The value as expressions see it: see `typed`."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        # A generated card's node may hold a term, which stays one even if its id is a number.
        return typed(self.value or "") if type(self.value or "") is str else self.value


ABSENT = Node(None)
