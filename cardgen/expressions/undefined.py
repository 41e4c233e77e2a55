"""Unknown names, which are a fault only once they are used."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import StrictUndefined, Undefined, UndefinedError

from cardgen.diagnostics.errors import Fault


def unknown(fault: Callable[[], Fault]) -> Undefined:
    """Passes `is defined` and `default`; any other use raises the Fault."""
    return StrictUndefined("undefined", exc=lambda _: fault())  # type: ignore[arg-type]


def defined(value: Any) -> Any:
    """Raises for an unknown name. `a if b` with no else is blank."""
    if isinstance(value, StrictUndefined):
        try:
            value._fail_with_undefined_error()
        except UndefinedError as error:  # Jinja's own, such as the first of an empty list
            raise Fault("bad-expression", f"this expression fails: {error}") from None
    return "" if isinstance(value, Undefined) else value


def resolved(value: Any) -> Any:
    """The value, with no unknown name left hiding in it."""
    if isinstance(value, Undefined):
        return defined(value)
    if type(value) in (list, tuple):
        return [resolved(item) for item in value]
    if type(value) is dict and any(
        isinstance(item, Undefined | list | tuple | Mapping) for item in value.values()
    ):
        return {key: resolved(item) for key, item in value.items()}
    return value
