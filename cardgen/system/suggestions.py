"""Finds what a mistyped word was meant to be. The search counts against the work budget."""

from __future__ import annotations

from collections.abc import Iterable

from cardgen.system.work import charge


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for a word that is not among `known`: the nearest one, or else the choices."""
    from difflib import SequenceMatcher, get_close_matches

    by_fold = {str(name).casefold(): str(name) for name in known}
    charge(25 * len(by_fold))
    matcher = SequenceMatcher(b=(wanted := word.casefold()[:100]))

    def likeness(name: str) -> float:
        matcher.set_seq1(name[:200])
        return matcher.quick_ratio()

    # Comparing in full is slow, so only the likeliest are.
    if nearest := get_close_matches(wanted, sorted(by_fold, key=likeness)[-100:], n=1):
        return f'did you mean "{by_fold[nearest[0]]}"?'
    if 0 < len(by_fold) <= 24:
        return f"choose from: {', '.join(by_fold.values())}"
    return ""
