"""What the first release drew rightly as vector still matches the records that it made."""

import pytest

from cardgen.drawing.svg.read import read_svg
from cardgen.kit.format_1 import format_1_hashes
from cardgen.system.files import Files
from cardgen.text.fonts import Fonts

RECORDED = {
    "130d15eb0852071503204388": (
        '<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="10" y1="5" x2="80.3" '
        'y2="60" gradientTransform="matrix(.9 .1 -.2 1.1 3 4)"><stop stop-color="red"/><stop '
        'offset=".4" stop-color="gold" stop-opacity=".5"/><stop offset="100%" '
        'style="stop-color:#00f"/></linearGradient><path d="M10 10C90 0 120 60 50 90L20 60" '
        'fill="url(#g)" stroke="green"/>'
    ),
    "e5a24b9c83877c32fc4efc7d": (
        "<style>"
        ".a{fill:#f80;stroke:navy;stroke-width:3}.b{opacity:.5;fill-rule:evenodd}</style>"
        '<path class="a" d="M10 10h40a20 20 0 0 1 0 40q-20 20-30 0"/><g class="b" '
        'transform="translate(20 40)"><polygon class="a" points="0,0 40,10 20,40"/><rect '
        'class="a" width="20" height="9" rx="3"/><circle class="a" r="9"/></g><polyline '
        'class="a" points="60,60 90,60 90,90"/><line class="a" x2="90" y2="9"/>'
    ),
    "af7ae4c145150e8f2f357e13": (
        '<clipPath id="c"><circle cx="50" cy="50" r="35"/></clipPath><rect x="10" y="20" '
        'width="80" height="50" clip-path="url(#c)" transform="rotate(5)" fill="teal"/>'
    ),
    "2d1baa54e2a996bf95b8f1a7": (
        '<mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="10" y="10" '
        'width="80" height="80"><circle cx="50" cy="50" r="40" fill="#D9D9D9"/></mask><g '
        'mask="url(#m)"><rect x="10" y="20" width="80" height="50" fill="red"/></g>'
    ),
    "b8f689f47fd5ff516adc0dbf": (
        '<symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="5"/></symbol><use '
        'href="#s" x="10" width="40" height="80"/>'
    ),
}


@pytest.mark.parametrize("recorded", RECORDED)
def test_it_is_built_as_it_was(recorded, tmp_path):
    path = tmp_path / "a.svg"
    path.write_text(f'<svg viewBox="0 0 100 100">{RECORDED[recorded]}</svg>')
    frame = read_svg(path, Files(tmp_path), Fonts()).frame()
    assert format_1_hashes([frame], [recorded]) == [recorded]
