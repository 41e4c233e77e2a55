"""Where words may be hyphenated. A dictionary is slow to read, so its answers are kept."""

from __future__ import annotations

import json
import os
from functools import cached_property
from typing import Any

from cardgen.system.store import keep, key_of, recall

_MOST_WORDS = 50_000


class _Dictionary:
    def __init__(self, language: str) -> None:
        import pyphen

        self._name = pyphen.language_fallback(language)
        files = [pyphen.__file__, *([pyphen.LANGUAGES[self._name]] if self._name else [])]
        stamps = [(str(file), (s := os.stat(file)).st_size, s.st_mtime_ns) for file in files]
        self._key = key_of([ascii(stamps).encode()])
        self._words: dict[str, list[int]] = json.loads(recall("syllables", self._key) or "{}")
        self._is_kept = True

    @cached_property
    def _patterns(self) -> Any:
        import pyphen

        return pyphen.Pyphen(lang=self._name)

    def positions(self, word: str) -> list[int]:
        if not self._name:
            return []
        if (found := self._words.get(word)) is None:
            if len(self._words) >= _MOST_WORDS:
                self._words.clear()
            found = self._words[word] = list(map(int, self._patterns.positions(word)))
            self._is_kept = False
        return found

    def keep(self) -> None:
        if not self._is_kept:
            keep("syllables", self._key, json.dumps(self._words).encode())
            self._is_kept = True


_dictionaries: dict[str, _Dictionary] = {}


def syllable_starts(word: str, language: str) -> list[int]:
    """Empty for a language that has no dictionary."""
    if language not in _dictionaries:
        _dictionaries[language] = _Dictionary(language)
    return _dictionaries[language].positions(word)


def keep_syllables() -> None:
    """For the next build."""
    for dictionary in list(_dictionaries.values()):
        dictionary.keep()
