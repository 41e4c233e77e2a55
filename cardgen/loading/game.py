"""A game's files to a Game."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.language.current import in_language
from cardgen.loading.bare import BareOptions, bare_game_node
from cardgen.loading.boards.cells import Vocabularies
from cardgen.loading.boards.loader import load_boards
from cardgen.loading.card_references import fill_in_names
from cardgen.loading.decks.card_lists import YAML_SUFFIXES
from cardgen.loading.decks.edits import Edit
from cardgen.loading.decks.loader import DeckLoader
from cardgen.loading.dice_labels import with_band_labels
from cardgen.loading.locate import GAME_FILE, RULES_FILE, has_rules_file, pictures_in
from cardgen.loading.overlay import at, inlined, with_value
from cardgen.loading.schema.decode import salvage
from cardgen.loading.schema.scalars import mismatch
from cardgen.loading.schema.spec import FORMAT, GameSpec
from cardgen.loading.terms import read_vocabulary
from cardgen.loading.translations.languages import listed_languages, open_translation
from cardgen.loading.variants.apply import Variants
from cardgen.loading.variants.overrides import Override, parse_override
from cardgen.loading.yaml_nodes import read_yaml
from cardgen.model.board import MAIN_BOARD, Board
from cardgen.model.game import Assertion, Game, Players
from cardgen.model.lengths import pixels_at
from cardgen.model.names import label_from
from cardgen.model.node import Node
from cardgen.model.translation import Translation
from cardgen.system.collector import collector_paused
from cardgen.system.files import Files, note_file, shown

_SECTIONS = ("decks", "pieces", "board", "boards")


def load_game(
    path: Path,
    report: Report,
    *,
    variants: Sequence[str] | None = (),
    overrides: Sequence[str] = (),
    bare: BareOptions | None = None,
    language: str = "",
) -> Game | None:
    """The game at a folder, its game.yaml, a bare card list or a folder of pictures, errors or not.

    `variants=None` means the default kit's. A wrong variant or override raises UsageError.
    """
    if os.path.isdir(path) and (os.path.lexists(path / GAME_FILE) or not pictures_in(path)):
        path /= GAME_FILE
    settings = [parse_override(text) for text in overrides]
    with collector_paused(), ExitStack() as loading:
        is_bare, name = is_card_list(path), game_name(path)
        root, files = _root(path, is_bare, bare or BareOptions(), report)
        if root is None:
            return None
        loading.enter_context(pixels_at(at(root, "dpi").text))
        root, choice, active, edits = _overlaid(root, variants, settings, files, report)
        loading.enter_context(pixels_at(at(root, "dpi").text))  # which --set may have changed
        spec = salvage(root, GameSpec, report) or GameSpec()
        languages = listed_languages(spec, root, report)
        list_name = name if is_bare else ""
        translation = open_translation(language, spec.language, root, list_name, files, report)
        own = {name: read_vocabulary(node, report) for name, node in spec.terms.items()}
        boards = load_boards(spec, root, own, files, report)
        terms = _with_locations(own, boards, spec, report)
        if "rules" in root.entries:
            root = with_value(root, ("rules",), with_band_labels(at(root, "rules"), terms, report))
        game = Game(
            name=name,
            title=spec.title or label_from(name),
            files=files,
            node=root,
            terms=terms,
            players=_players(spec, root, report),
            boards=boards,
            engine=spec.engine,
            ignore=frozenset(spec.ignore),
            variants=choice.all,
            kit_variants=choice.kit,
            active_variants=active,
            overrides=tuple(overrides),
            languages=tuple(languages),
            translation=translation,
        )
        with in_language(Translation(spec.language, spec.language)):
            decks = DeckLoader(game, report, is_bare).load(spec, edits)
    game = replace(
        game,
        decks={deck.name: deck for deck in decks if deck.kind == "card"},
        pieces={deck.name: deck for deck in decks if deck.kind != "card"},
        checks=tuple(_checks(spec, report)),
    )
    if languages or translation.is_foreign:
        from cardgen.loading.translations.edition import in_its_language

        game = in_its_language(game, languages, edits, report)
    if spec.card_references:
        game = replace(game, node=fill_in_names(game, report))
    if spec.numbering:
        from cardgen.loading.numbering import numbered

        game = numbered(game, spec.numbering, report)
    return game


def is_card_list(path: Path) -> bool:
    """Whether a file is a bare card list. A game may be in a YAML file of another name."""
    if path.name == GAME_FILE or path.suffix.lower() not in YAML_SUFFIXES:
        return path.name != GAME_FILE
    node = read_yaml(path, Report()) if _is_inside(path, Files(path.parent), Report()) else None
    return node is not None and node.entries.keys().isdisjoint(_SECTIONS)


def game_name(path: Path) -> str:
    path = Path(os.path.abspath(path))
    if os.path.isdir(path):
        return path.name
    return path.stem if is_card_list(path) else path.parent.name


def _root(
    path: Path, is_bare: bool, options: BareOptions, report: Report
) -> tuple[Node | None, Files]:
    """Its game.yaml, or the one that it would have had; and where its files are found."""
    if os.path.isdir(path):
        from cardgen.loading.picture_folder import picture_game

        return picture_game(path, options, report)
    if not _is_inside(path, files := Files(path.parent), report):
        return None, files
    note_file(path)  # as it was named, since that may come to lead to another folder
    for rules, stamp in files.peek(RULES_FILE).tried.items():
        note_file(rules, stamp)
    if not is_bare:
        return _game_node(path, report), files
    root = bare_game_node(path, options, report)
    return root if at(root, "decks").entries else None, files


def _is_inside(path: Path, files: Files, report: Report) -> bool:
    try:
        files.find(path.name)  # refuses a link out of the game, and tells watchers of the file
    except Fault as fault:
        report.add(fault.at(Source(shown(path))))
        return False
    return True


def _game_node(path: Path, report: Report) -> Node | None:
    root = read_yaml(path, report)
    if root is None:
        return None
    if not isinstance(root.value, dict):
        hint = "a game has keys such as format, title and decks"
        report.add(mismatch("a game", root, hint).at(root.source))
        return None
    version = at(root, "format")
    if version.text.isdecimal() and int(version.text[:9]) > FORMAT:
        message = f"this game is in format {version.text[:9]}, and this cardgen reads {FORMAT}"
        report.error("newer-format", message, version.source, "upgrade cardgen")
        return None
    return root


def _overlaid(
    root: Node, names: Sequence[str] | None, settings: list[Override], files: Files, report: Report
) -> tuple[Node, Variants, tuple[str, ...], dict[str, list[Edit]]]:
    """The game's node with the files it names, then its variants, then each --set laid over it."""
    has_engine = bool(at(root, "engine").text) or has_rules_file(files)
    root = _with_files_inlined(root, files, report)
    early = [setting for setting in settings if setting.keys[0] in ("variants", "kit")]
    for setting in early:
        root = setting.applied(root, has_engine)
    own = {key: entry for key, entry in root.entries.items() if key in ("variants", "kit")}
    spec = salvage(root._replace(value=own), GameSpec, Report()) or GameSpec()
    choice = Variants(root, spec, files, report)
    active = choice.choose(names)
    root, edits = choice.apply(active, has_engine)
    for setting in settings:
        if edit := setting.card_edit(root):
            edits.setdefault(setting.keys[1], []).append(edit)
        elif setting not in early:
            root = _with_files_inlined(setting.applied(root, has_engine), files, report)
    return root, choice, active, edits


def _with_files_inlined(root: Node, files: Files, report: Report) -> Node:
    for key, what in (("rules", "rule values"), ("play", "zones, counters and steps")):
        if key in root.entries:
            root = with_value(root, (key,), inlined(at(root, key), what, files, report))
    return root


def _with_locations(
    own: Vocabularies, boards: Mapping[str, Board], spec: GameSpec, report: Report
) -> Vocabularies:
    """Those of `board` are the terms `location`, and another board's have its name."""
    terms = dict(own)
    for board in (board for board in boards.values() if board.locations):
        if board.name == MAIN_BOARD and "location" in terms and board.map.entries:
            message = "the terms `location` are already those of the board's map"
            place = spec.terms["location"].key or spec.terms["location"].source
            report.error("duplicate-key", message, place, "remove them here")
            del terms["location"]
        terms.setdefault(board.vocabulary, board.locations)
    return terms


def _players(spec: GameSpec, root: Node, report: Report) -> Players:
    least = spec.players.min or 1
    most = spec.players.max or least
    if most < least:
        message = f"at most {most} players is fewer than the least, {least}"
        report.error("out-of-range", message, root.place("players", "max"))
    return Players(least, max(least, most))


def _checks(spec: GameSpec, report: Report) -> Iterator[Assertion]:
    for check in spec.checks:
        if not check.that.text:
            report.add(mismatch("an expression", check.that).at(check.that.place()))
        elif check.each.value is not None and not check.each.text:
            hint = "such as: card in decks.pack.cards"
            report.add(mismatch('"NAME in EXPRESSION"', check.each, hint).at(check.each.place()))
        else:
            yield Assertion(check.that, check.otherwise, check.each, check.severity)
