"""Words that messages share."""

import shlex
import sys
from collections.abc import Sequence


def command_line(words: Sequence[str]) -> str:
    """To paste into a shell. Windows' cmd knows only double quotes."""
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(word if shlex.quote(word) == word else f'"{word}"' for word in words)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
