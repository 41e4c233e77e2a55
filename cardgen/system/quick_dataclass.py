"""Dataclasses that are quick to define: each generated method costs time at every start."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def quick_dataclass(kind: type[T]) -> type[T]:
    """A dataclass that equals only itself. It is mypy that keeps it frozen."""
    kind.__doc__ = kind.__doc__ or kind.__name__  # or one would be made from its signature
    kind.__repr__ = _shown  # type: ignore[method-assign]
    return dataclass(kind, eq=False, repr=False)


def _shown(self: Any) -> str:
    values = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(values)})"
