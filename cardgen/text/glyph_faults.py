"""What the fonts could not print as it was typed."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence

from cardgen.diagnostics.diagnostic import Severity
from cardgen.diagnostics.errors import Fault
from cardgen.text.characters import clusters
from cardgen.text.emoji import emoji_loss, is_emoji, may_hold_emoji
from cardgen.text.segments import Segment, missing_characters


def _missing_glyphs(characters: str, card_list: str) -> Fault:
    first, *others = dict.fromkeys(characters)
    name = f"U+{ord(first):04X} {unicodedata.name(first, '')}".strip()
    shown = f'"{first}" ({name})' if first.isprintable() else name
    more = f" or {len(others)} more characters" if others else ""
    hint = _add_font("a font that has it", card_list)
    return Fault("missing-glyph", f"no font has {shown}{more}", hint).about(first)


def glyph_faults(segments: Sequence[Segment], card_list: str = "") -> list[tuple[Severity, Fault]]:
    """`card_list` names the list, if the game is no more than that."""
    unusual = [segment for segment in segments if segment.word and segment.word.is_unusual]
    return list(_faults(unusual, card_list)) if unusual else []


def _faults(segments: Sequence[Segment], card_list: str) -> Iterator[tuple[Severity, Fault]]:
    if missing := missing_characters(segments):
        yield "error", _missing_glyphs(missing, card_list)
    for emoji, loss in dict(_emoji_losses(segments)).items():
        hint = _add_font("a colour emoji font that has it", card_list)
        yield "warning", Fault("indistinct-emoji", f'"{emoji}" prints {loss}', hint).about(emoji)


def _emoji_losses(segments: Sequence[Segment]) -> Iterator[tuple[str, str]]:
    for segment in segments:
        if segment.font and may_hold_emoji(segment.text):
            for emoji in filter(is_emoji, clusters(segment.text)):
                if segment.font.has(emoji) and (loss := emoji_loss(segment.font, emoji)):
                    yield emoji, loss


def _add_font(font: str, card_list: str) -> str:
    if not card_list:
        return f"add {font} under fonts in game.yaml"
    return (
        f'run `cardgen new my-game --from "{card_list}"`, put {font} in my-game,'
        " and add `fonts: {extra: FILE.ttf}` to the game.yaml there"
    )
