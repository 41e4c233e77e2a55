from functools import partial

import pytest
from layout.workshop import FONTS, lay_out


@pytest.fixture
def lay(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return partial(lay_out, tmp_path)


@pytest.fixture
def say(lay):
    def say(text, font="", options="", width=90):
        files = {font: (FONTS / font).read_bytes()} if font else {}
        template = (
            f"- {{type: text, text: '{{{{ card.t }}}}', box: [0, 0, {width}, 60], {options}}}"
        )
        return lay(template, [{"name": "A", "t": text}], font and f"fonts: {{own: {font}}}", files)

    return say
