"""--set KEY=VALUE."""

from __future__ import annotations

from collections.abc import Iterator

from cardgen.diagnostics.errors import UsageError
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.loading.decks.edits import Edit
from cardgen.loading.overlay import at, merged, with_value
from cardgen.loading.schema.scalars import quote
from cardgen.loading.schema.shapes import Shape, shape_of, slots_of
from cardgen.loading.schema.spec import DeckChange, GameSpec
from cardgen.loading.yaml_nodes import parse_yaml
from cardgen.model.node import ABSENT, Node
from cardgen.system import limits
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.system.suggestions import suggest

_FREE = Shape("node")


@quick_dataclass
class Override:
    keys: tuple[str, ...]
    value: Node

    def card_edit(self, root: Node) -> Edit | None:
        """What decks.DECK.cards.CARD.FIELD=VALUE does; None for any other key."""
        if len(self.keys) != 5 or self.keys[0] not in ("decks", "pieces"):
            return None
        section, deck, part, card, field = self.keys
        listed = at(root, section, deck, "cards")
        has_cards = listed is not ABSENT or at(root, section, deck, "generate") is not ABSENT
        if part != "cards" or not has_cards or (card.isdecimal() and listed.items):
            return None
        node = with_value(ABSENT, ("cards", card, field), self.value)
        return Edit(DeckChange(cards={card: {field: self.value}}), node, is_option=True)

    def applied(self, root: Node, has_engine: bool) -> Node:
        # These sections have schemas of their own, which know the keys that may be added.
        is_open = (
            has_engine if self.keys[0] == "rules" else self.keys[0] in ("booklet", "box", "play")
        )
        path: list[str | int] = []
        node, shape = root, shape_of(GameSpec)
        for key in self.keys:
            allowed = _allowed(shape)
            if isinstance(node.value, list):
                path.append(index := self._index(key, node, path))
                node, shape = node.value[index], _inner(shape, "list")
                continue
            if key not in node.entries and key not in allowed and not (is_open and not node.text):
                where = f" in {'.'.join(map(str, path))}" if path else ""
                hint = suggest(key, [*node.entries, *allowed])
                if not path and key in at(root, "rules").entries:
                    hint = f'did you mean "rules.{key}"?'
                raise self._refusal(f"there is no {quote(key)}{where}", hint)
            path.append(key)
            node, shape = at(node, key), allowed.get(key) or _inner(shape, "mapping")
        return with_value(root, path, merged(node, self.value))

    def _index(self, key: str, node: Node, path: list[str | int]) -> int:
        if key.isdecimal() and len(key) < 9 and int(key) < len(node.items):
            return int(key)
        name = ".".join(map(str, path))
        hint = f"name an item from 0 to {len(node.items) - 1}" if node.items else "set all of it"
        raise self._refusal(f"{name} is a list, with no item {quote(key)}", hint)

    def _refusal(self, message: str, hint: str) -> UsageError:
        return UsageError(f"{self.value.source}: {message}", hint)


def parse_override(text: str) -> Override:
    key, equals, value = text.partition("=")
    keys = tuple(key.strip().replace("[", ".").replace("]", "").split("."))
    if not equals or not all(keys) or len(keys) > limits.NESTING:
        raise UsageError(f"--set takes KEY=VALUE, such as players.max=5, not {quote(text)}")
    place, value = Source(f"--set {text}"), value.strip()
    if value[:1] not in ("[", "{", '"', "'"):
        return Override(keys, Node(None if value in ("", "~", "null") else value, place, place))
    report = Report()
    node = parse_yaml(value, place.file, report)
    if node is None or report.has_errors:
        raise UsageError(f"{place}: {next(iter(report)).message}")
    return Override(keys, _placed(node, place))


def _placed(node: Node, place: Source) -> Node:
    value = node.value
    if isinstance(value, list):
        value = [_placed(item, place) for item in value]
    elif isinstance(value, dict):
        value = {key: _placed(entry, place) for key, entry in value.items()}
    return Node(value, place, place, node.quoted)


def _alternatives(shape: Shape) -> Iterator[Shape]:
    if shape.kind == "union":
        for part in shape.parts:
            yield from _alternatives(part)
    else:
        yield shape


def _allowed(shape: Shape) -> dict[str, Shape]:
    """The keys that the format allows here, whether or not the game has them."""
    records = (one.of for one in _alternatives(shape) if one.kind == "record")
    return {key: slot.shape for record in records for key, slot in slots_of(record).items()}


def _inner(shape: Shape, kind: str) -> Shape:
    return next((one.parts[-1] for one in _alternatives(shape) if one.kind == kind), _FREE)
