"""A frozen dataclass that is quick to define."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """For internal values that are never compared or shown.

    Each method that `dataclass` generates is compiled at every start, and so is a missing
    docstring. In all, that would be a tenth of a small build.
    """
    cls.__doc__ = cls.__doc__ or cls.__name__
    return dataclass(frozen=True, eq=False, repr=False)(cls)
