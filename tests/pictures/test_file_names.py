import pytest

from cardgen.diagnostics.errors import Fault
from cardgen.system.files import Files


@pytest.mark.parametrize(
    ("saved", "written"),
    [("Art/Heron.PNG", "art/heron.png"), ("art/fle\u0300che.png", "art/fl\xe8che.png")],
)
def test_a_name_is_found_alike_on_every_system(saved, written, tmp_path):
    (path := tmp_path / saved).parent.mkdir()
    path.write_text("picture")
    assert Files(tmp_path).find(written).samefile(path)
    assert Files(tmp_path).find("art/egret.png") is None


def test_a_link_out_of_the_game_is_not_found_by_another_spelling(tmp_path, links):
    (game := tmp_path / "game").mkdir()
    (tmp_path / "private.png").write_text("picture")
    try:
        (game / "A.png").symlink_to(tmp_path / "private.png")
        found = Files(game).find("a.png")
    except Fault:  # the system itself ignores case
        found = None
    assert found is None
