"""Turns a failure in a game's own Python into a Fault at its file and line."""

from __future__ import annotations

import inspect
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import GeneratorType
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.system.files import shown

# A rules file that calls sys.exit() must not end the check.
FAILURES = (Exception, SystemExit)
_CARDGEN = Path(__file__).resolve().parent.parent


@contextmanager
def as_faults(code: object) -> Iterator[None]:
    """For a call of the rules. See `fault_of`."""
    try:
        yield
    except FAILURES as error:
        raise fault_of(error, code) from error


def fault_of(error: BaseException, code: object) -> Fault:
    """At the last line of the rules in the traceback, or else at `code`: a Source or a function."""
    fallback = code if isinstance(code, Source) else place_of(code)
    if isinstance(error, Fault):
        if error.source.file or error.code == "stalled":
            return error
        return type(error)(error.code, error.message, error.hint, _rules_line(error) or fallback)
    if isinstance(error, SyntaxError) and error.filename:
        place = Source(shown(Path(error.filename)), error.lineno or 0, error.offset or 0)
        return Fault("rules-error", f"the rules are not valid Python: {error.msg}", "", place)
    what = ": ".join(filter(None, [type(error).__name__, str(error)]))
    return Fault("rules-error", f"the rules raised {what}", "", _rules_line(error) or fallback)


def place_of(thing: Any) -> Source:
    """Where a function or class is written, or where a generator is waiting."""
    while isinstance(getattr(thing, "gi_yieldfrom", None), GeneratorType):
        thing = thing.gi_yieldfrom
    if isinstance(thing, GeneratorType) and thing.gi_frame:
        return Source(shown(Path(thing.gi_code.co_filename)), thing.gi_frame.f_lineno)
    if code := getattr(thing, "__code__", None):
        return Source(shown(Path(code.co_filename)), code.co_firstlineno)
    try:
        return Source(shown(Path(inspect.getfile(thing))), inspect.getsourcelines(thing)[1])
    except (TypeError, OSError):
        return NOWHERE


def _rules_line(error: BaseException) -> Source | None:
    """The innermost line that is neither cardgen's core nor the standard library."""
    found, trace = None, error.__traceback__
    while trace:
        name = trace.tb_frame.f_code.co_filename
        if not name.startswith("<") and _is_rules(Path(name).resolve()):
            found = Source(shown(Path(name)), trace.tb_lineno)
        trace = trace.tb_next
    return found


def _is_rules(path: Path) -> bool:
    if path.is_relative_to(_CARDGEN):
        return path.is_relative_to(_CARDGEN / "games")
    library = Path(sysconfig.get_path("stdlib")).resolve()
    return not path.is_relative_to(library) or "site-packages" in path.parts
