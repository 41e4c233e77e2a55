"""Print-and-play cards, boards and rule booklets from data, checked before they are printed.

The names here and in `cardgen.engine` are the public interface; see docs/python.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.model.diagnostic import Diagnostic, GameError, UsageError
    from cardgen.model.game import Card, Deck, Game
    from cardgen.pipeline.api import build, check, load, playtest
    from cardgen.pipeline.kit import Kit

__all__ = [
    "Card",
    "Deck",
    "Diagnostic",
    "Game",
    "GameError",
    "Kit",
    "UsageError",
    "build",
    "check",
    "load",
    "playtest",
]
_HOMES = ("model.diagnostic", "model.game", "pipeline.kit", "pipeline.api")


def __getattr__(name: str) -> object:
    """Imports a name when it is first used, so that `cardgen --help` starts at once."""
    for home in _HOMES if name in __all__ else ():
        if hasattr(module := import_module(f"cardgen.{home}"), name):
            return getattr(module, name)
    raise AttributeError(f"module 'cardgen' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
