"""Changes to a game's data that break it, and where each must be reported.

Nothing here imports cardgen: what breaks a game is worked out from its files, read with PyYAML, by
the rules that docs/game-format.md states.
"""

import copy
from typing import NamedTuple

import yaml
from yaml import MappingNode, ScalarNode, SequenceNode

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
TEXT = "tag:yaml.org,2002:str"
GAME = "game.yaml"


class Mutation(NamedTuple):
    family: str
    how: str  # misspell, misspell-key, drop, duplicate or retype
    file: str
    path: tuple
    # The file and path whose lines must be blamed, if it is not the changed value itself.
    blame: tuple = ()


class Data:
    def __init__(self, folder):
        self.folder, self._trees = folder, {}
        self.game = yaml.load((folder / GAME).read_text("utf-8"), LOADER)

    def tree(self, file):
        if file not in self._trees:
            self._trees[file] = yaml.compose((self.folder / file).read_text("utf-8"), LOADER)
        return self._trees[file]

    def section(self, *path):
        """The file and path of a part that game.yaml holds, or names the file of."""
        node = follow(self.tree(GAME), path)
        return (node.value, ()) if isinstance(node, ScalarNode) else (GAME, path)


def children(node):
    if isinstance(node, MappingNode):
        return {key.value: value for key, value in node.value}
    return dict(enumerate(node.value)) if isinstance(node, SequenceNode) else {}


def follow(node, path):
    for step in path:
        node = children(node).get(step)
    return node


def walk(node, path=()):
    for step, child in children(node).items():
        if step != "<<":
            yield (*path, step), child
            yield from walk(child, (*path, step))


def is_number(node):
    return node.tag.endswith((":int", ":float"))


def mutations(data):
    yield from _of_settings(data)
    for section in ("decks", "pieces"):
        for name, deck in data.game.get(section, {}).items():
            yield from _of_deck(data, (section, name), deck)
            yield from _of_generated(data, (section, name), deck)
    if "rules" in data.game:
        yield from _of_rules(data, *data.section("rules"))
    if "map" in data.game.get("board", {}):
        yield from _of_map(data, *data.section("board", "map"))


def _of_settings(data):
    for path, node in walk(data.tree(GAME)):
        is_deck = path[0] in ("decks", "pieces")
        if isinstance(path[-1], str) or path[:-2] == ("terms",):
            yield Mutation("setting", "duplicate", GAME, path)
        is_keyword = len(path) == 1 or (is_deck and len(path) == 3) or path[0] == "players"
        if is_keyword or (path[0] == "variants" and len(path) == 3):
            yield Mutation("setting", "misspell-key", GAME, path)
        is_figure = path[0] == "players" or {"expect", "deal", "counts", "multiply"} & set(path)
        if is_figure and is_number(node):
            yield Mutation("figure", "retype", GAME, path)
        if path[0] in ("variants", "decks") and path[-3:-2] == ("by",):
            # With a figure of 0, a value that no card has is just what is expected.
            if node.value != "0":
                yield Mutation("expected value", "misspell-key", GAME, path)
        elif path[0] == "variants" and (path[-2:-1] == ("counts",) or path[2:-1] == ("decks",)):
            yield Mutation("variant's target", "misspell-key", GAME, path)
        is_name = path[-1] in ("engine", "term", "type") or path[:2] == ("kit", "variants")
        is_name |= is_deck and path[2:] in (("cards",), ("piles",), ("kind",))
        if (
            is_name
            and isinstance(node, ScalarNode)
            and path[0] != "terms"
            and "cards" not in path[:-1]
        ):
            yield Mutation("reference", "misspell", GAME, path)


def _of_deck(data, where, deck):
    file, top = data.section(*where, "cards")
    if not file.endswith(".yaml"):
        return
    if "cards" in children(follow(data.tree(file), top)):
        top = (*top, "cards")
    for index, card in children(follow(data.tree(file), top)).items():
        path, values = (*top, index), children(card)
        count = values.get("count")
        is_counted = "<<" not in values if count is None else count.value != "0"
        if "total" in deck.get("expect", {}) and is_counted and isinstance(index, int):
            total = GAME, (*where, "expect", "total")
            yield Mutation("card", "drop", file, path, total)
            yield Mutation("card", "duplicate", file, path, total)
        if count:
            yield Mutation("count", "retype", file, (*path, "count"))
            if deck.get("fields"):
                yield Mutation("count", "misspell-key", file, (*path, "count"))
        for name, field in deck.get("fields", {}).items():
            if name in values:
                yield from _of_value(file, (*path, name), values[name], field)
                yield Mutation("field", "duplicate", file, (*path, name))
                if _is_required(field) and "<<" not in values:
                    yield Mutation("field", "drop", file, (*path, name), (file, path))
                    yield Mutation("field", "misspell-key", file, (*path, name), (file, path))


def _of_generated(data, where, deck):
    """Only the fields that are typed out: what an expression comes to is not known here."""
    for index in range(len(deck.get("generate", ()))):
        path = (*where, "generate", index, "card")
        for name, node in children(follow(data.tree(GAME), path)).items():
            if (field := deck.get("fields", {}).get(name)) and "{{" not in node.value:
                yield from _of_value(GAME, (*path, name), node, field)
                if _is_required(field):
                    yield Mutation("field", "drop", GAME, (*path, name), (GAME, path))


def _is_required(field):
    return isinstance(field, str) or (field.get("required", True) and "default" not in field)


def _of_value(file, path, node, field):
    field = {"type": field} if isinstance(field, str) else field
    kind = "term" if "term" in field or "card" in field else field.get("type")
    if kind in ("term", "icon") and node.value:
        yield Mutation(kind, "misspell", file, path)
    if kind not in ("list", "map"):
        yield Mutation(f"{kind} field", "retype", file, path)
    for step, child in children(node).items():
        yield from _of_value(file, (*path, step), child, field["of"]) if "of" in field else ()
        if "term" in field.get("keys", ()):
            yield Mutation("term", "misspell-key", file, (*path, step))


def _of_rules(data, file, top):
    """The keys of the rules are an engine's; dice tables hold in any game."""
    rules = follow(data.tree(file), top)
    for path, node in walk(rules, top):
        if isinstance(path[-1], str):
            yield Mutation("rule", "duplicate", file, path)
        if "engine" in data.game and len(path) == len(top) + 1:
            yield Mutation("rule", "misspell-key", file, path)
        if "engine" in data.game and is_number(node):
            yield Mutation("rule", "retype", file, path)
        if path[-2:-1] == ("bands",) and "die" in children(follow(data.tree(file), path[:-2])):
            yield Mutation("band", "duplicate", file, path)
            yield Mutation("band", "drop", file, path, (file, path[:-1]))


def _of_map(data, file, top):
    for index, route in children(follow(data.tree(file), (*top, "routes"))).items():
        path = (*top, "routes", index)
        ends = (*path, "between") if isinstance(route, MappingNode) else path
        yield Mutation("route", "duplicate", file, path)
        for end in (0, 1):
            yield Mutation("route", "misspell", file, (*ends, end))
            yield Mutation("route", "retype", file, (*ends, end))
            yield Mutation("route", "drop", file, (*ends, end), (file, ends))


def apply(data, mutation, rng):
    """The file's new text, and the file and lines that must be blamed."""
    tree = _unshared(data.tree(mutation.file))
    *above, last = mutation.path
    parent = follow(tree, above)
    index = list(children(parent)).index(last)
    is_mapping = isinstance(parent, MappingNode)
    key, node = parent.value[index] if is_mapping else (None, parent.value[index])
    if mutation.how == "drop":
        del parent.value[index]
    elif mutation.how == "duplicate":
        parent.value.insert(
            index := index + 1, (_unshared(key), _unshared(node)) if key else _unshared(node)
        )
    elif mutation.how == "retype":
        other = (
            ScalarNode(TEXT, "several")
            if is_number(node)
            else SequenceNode("tag:yaml.org,2002:seq", [node], flow_style=True)
        )
        parent.value[index] = (key, other) if key else other
    else:
        word = key if mutation.how == "misspell-key" else node
        at = rng.randrange(1, max(2, len(word.value)))
        word.value, word.tag = f"{word.value[:at]}q{word.value[at:]}", TEXT
    text = yaml.serialize(tree, Dumper=DUMPER, width=10_000, allow_unicode=True)
    written = yaml.compose(text, LOADER)
    if not mutation.blame:
        return text, mutation.file, _lines(follow(written, above), index)
    file, (*above, last) = mutation.blame
    parent = follow(written if file == mutation.file else data.tree(file), above)
    return text, file, _lines(parent, list(children(parent)).index(last))


def _unshared(node):
    """A copy with every alias written out, so that a change is in one place."""
    node = copy.copy(node)
    if isinstance(node, MappingNode):
        node.value = [(_unshared(key), _unshared(value)) for key, value in node.value]
    elif isinstance(node, SequenceNode):
        node.value = list(map(_unshared, node.value))
    return node


def _lines(parent, index):
    entry = parent.value[index]
    first, value = entry if isinstance(entry, tuple) else (entry, entry)
    last = max(node.start_mark.line for node in (value, *(child for _, child in walk(value))))
    return range(first.start_mark.line + 1, last + 2)
