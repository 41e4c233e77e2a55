from dataclasses import field, replace

from cardgen.system.quick_dataclass import quick_dataclass


@quick_dataclass
class Limits:
    size: float = 6.0
    notes: list = field(default_factory=list, repr=False)


def test_it_shows_its_values_and_equals_only_itself():
    limits = Limits()
    assert repr(replace(limits, size=7.5)) == "Limits(size=7.5)"
    assert len({limits, limits, Limits()}) == 2
