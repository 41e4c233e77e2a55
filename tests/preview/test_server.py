import io
import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner
from PIL import Image

from cardgen.cli import main
from cardgen.model.printing import PrintOptions
from cardgen.preview.card_refresher import CardRefresher, ShownCards
from cardgen.preview.live import LiveGame
from cardgen.preview.server import serving
from cardgen.preview.state import PreviewState, Snapshot, update


def snapshot_of(game):
    cards = CardRefresher(game.request, PrintOptions()).refresh(ShownCards(""))
    return Snapshot(cards.title, cards.sections)


def get(address, path, headers=None):
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=60)) as connection:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.read()


def settled(live):
    snapshot = live.state.snapshot
    while snapshot.is_checking:
        snapshot = live.state.next_snapshot(snapshot, 60)
    return snapshot


def test_only_its_own_page_is_answered(game):
    with serving(PreviewState(snapshot_of(game)), 0) as address:
        assert urlsplit(address).hostname == "127.0.0.1"
        for headers, status in [
            ({}, 200),
            ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),
            ({"Host": "example.test"}, 403),
            ({"Host": "localhost.example.test"}, 403),
            ({"Origin": "http://example.test"}, 403),
            ({"Origin": "null"}, 403),
            ({"Sec-Fetch-Site": "cross-site"}, 403),
            ({"Sec-Fetch-Site": "same-site"}, 403),
        ]:
            assert get(address, "/", headers)[0] == status, headers
        assert get(address, "/updates", {"Host": "example.test"})[0] == 403


def test_no_path_leads_to_a_file(game):
    with serving(PreviewState(snapshot_of(game)), 0) as address:
        for path in ("/game.yaml", "/../server.py", str(game.request.path), "/render/0-0/100"):
            assert get(address, path)[0] == 404


def test_renders_have_bleed_and_may_be_asked_for_at_once(game):
    (state := PreviewState(Snapshot(""))).publish(snapshot_of(game))
    back = state.snapshot.sections[0].tiles[-1].picture.address
    with serving(state, 0) as address, ThreadPoolExecutor(6) as pool:
        sides = range(200, 212)
        answers = pool.map(lambda side: get(address, f"/render/{back}/{side}"), sides)
        for side, (_, data) in zip(sides, answers, strict=True):
            picture = Image.open(io.BytesIO(data))
            assert picture.size == pytest.approx((side * 69.5 / 94.9, side), abs=1)
            assert picture.getpixel((2, 2)) == pytest.approx((0x2B, 0x2B, 0x45), abs=3)
        assert get(address, f"/render/{back}/9999")[0] == 404


def test_a_replaced_or_damaged_picture_is_never_served_under_the_old_address(game):
    game.add_element("{type: image, box: [5, 60, 9, 9], src: seal.png}")
    Image.new("RGB", (99, 99), "red").save(game.path / "seal.png")
    (state := PreviewState(Snapshot(""))).publish(snapshot_of(game))
    drawn, never_drawn, *_ = state.snapshot.sections[0].tiles

    def seal(address, tile, side):
        status, data = get(address, f"/render/{tile.picture.address}/{side}")
        assert status == 200
        return Image.open(io.BytesIO(data)).getpixel((9 * side // 94.9, 66.5 * side // 94.9))

    with serving(state, 0) as address:
        assert seal(address, drawn, 300) == pytest.approx((255, 0, 0), abs=3)
        for spoil in (Image.new("RGB", (99, 98), "blue").save, lambda to: to.write_bytes(b"?")):
            spoil(game.path / "seal.png")
            assert seal(address, drawn, 400) == pytest.approx((255, 0, 0), abs=3)
            assert seal(address, never_drawn, 400) == pytest.approx((238, 238, 238), abs=9)
        Image.new("RGB", (99, 99), "red").save(game.path / "seal.png")
        assert seal(address, never_drawn, 400) == pytest.approx((255, 0, 0), abs=3)


def test_an_update_holds_only_the_changed_tile(game):
    before = snapshot_of(game)
    game.edit("spells.yaml", "cost: 1", "cost: 2")
    [section] = update(snapshot_of(game), before)["sections"]
    assert (section["order"], [tile["title"] for tile in section["tiles"]]) == (None, ["Ember"])


def test_board_box_booklet_and_slow_checks_follow_and_survive_a_broken_save(game):
    parts = "board: {size: a4, template: board.yaml}\nbox: {}\nbooklet: {text: rules.md}\n"
    game.edit("game.yaml", "terms:", f"{parts}terms:")
    game.edit("game.yaml", "total: 20", "total: 21")
    game.write("board.yaml", "background: green")
    game.write("rules.md", "# Setup\n\nShuffle thoroughly.\n")
    with LiveGame(game.request, PrintOptions()) as live:
        live.refresh()
        good = settled(live)
        assert [one.id for one in good.sections] == ["deck:spells", "board", "box", "booklet"]
        assert any("21" in found.message for found in good.diagnostics)
        assert any("thoroughly" in tile.picture.text for tile in good.sections[3].tiles)
        game.write("board.yaml", "background: [")
        live.refresh()
        broken = settled(live)
        assert "syntax" in [found.code for found in broken.diagnostics]
        assert broken.sections[1] == good.sections[1].outdated()


def test_a_port_in_use_is_a_usage_error_with_advice(game):
    with serving(PreviewState(Snapshot("")), 0) as address:
        port = str(urlsplit(address).port)
        result = CliRunner().invoke(main, ["preview", str(game.path), "--no-open", "--port", port])
    assert result.exit_code == 2
    assert f"port {port} is in use" in result.stderr
    assert "--port 0" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGINT to send")
def test_the_command_serves_until_ctrl_c(game):
    start = (
        "import signal, cardgen.cli as c; signal.signal(2, signal.default_int_handler); c.main()"
    )
    command = [sys.executable, "-c", start, "preview", str(game.path), "--no-open", "--port=0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        try:
            host = urlsplit(process.stdout.readline().strip()).netloc
            with closing(HTTPConnection(host, timeout=60)) as connection:
                connection.request("GET", "/updates")
                lines = connection.getresponse()
                shows = (json.loads(line[5:]) for line in lines if line.startswith(b"data:"))
                assert next(show for show in shows if show["sections"])["title"] == "Tiny Quest"
        finally:
            process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[1] == "Watching for saves; Ctrl-C stops.\n"
    assert process.returncode == 0
