"""Geography to frames: the template elements `map`, `pin` and `locator`."""

from cardgen.atlas.elements import ELEMENTS

__all__ = ["ELEMENTS"]
