import os
from queue import SimpleQueue
from threading import Event, Thread

import pytest

from cardgen.cache.watching import Watch
from cardgen.cli.build import build_and_tell
from cardgen.cli.watch import build_on_every_save
from cardgen.diagnostics.report import Report
from cardgen.kit.options import BuildOptions
from cardgen.loading.request import GameRequest
from cardgen.system.file_stamps import SPELLINGS


def watching(request, work=lambda request: request.load(Report())):
    with (watch := Watch()).reading():
        work(request)
    return watch


def changed(watch):
    return {path.name for path in watch.changes()}


def test_a_save_by_renaming_is_seen_even_with_the_old_time_and_size(game):
    watch, path = watching(game.request), game.path / "spells.yaml"
    game.write("spells.new", game.read("spells.yaml").replace("Ember", "Spark"))
    assert not watch.changes()
    os.utime(game.path / "spells.new", ns=(0, path.stat().st_mtime_ns))
    os.replace(game.path / "spells.new", path)
    assert changed(watch) == {"spells.yaml"}


def test_a_save_that_leaves_the_status_as_it_was_is_seen(game, monkeypatch):
    monkeypatch.setattr("cardgen.cache.watching.file_status", lambda path: (1,))
    watch = watching(game.request)
    game.edit("spells.yaml", "Ember", "Spark")
    assert [changed(watch) for _ in range(20)][-1] == {"spells.yaml"}


def test_a_file_that_was_missing_is_seen_when_its_folder_appears(game):
    game.edit("game.yaml", "spells.yaml", "lists/more.yaml")
    watch = watching(game.request)
    (game.path / "lists").mkdir()
    game.write("lists/more.yaml", "- Ember")
    assert changed(watch) - {SPELLINGS} == {"more.yaml"}


def test_a_save_during_the_first_reading_is_not_lost(game):
    def work(request):
        request.load(Report())
        game.edit("spells.yaml", "Ember", "Spark")

    assert changed(watching(game.request, work)) == {"spells.yaml"}


def test_a_kit_written_into_the_games_own_folder_is_no_save(game):
    game.edit("game.yaml", "max: 4}", "max: [4")
    watch, options = Watch(), BuildOptions(out=game.path.parent)
    for old, new in [("", ""), ("[4", "4}"), ("4}", "[4"), ("[4", "4}")]:
        game.edit("game.yaml", old, new)
        with watch.reading():
            build_and_tell(game.request, options)
        assert not watch.changes()
    assert (game.path / "cards.pdf").exists()


@pytest.fixture
def builds(tmp_path):
    """Starts `build --watch`, and gives a function that waits for its next build's outcome."""
    outcomes, stop, threads = SimpleQueue(), Event(), []

    def build_one(request):
        outcome = "refused"
        try:
            outcome = build_and_tell(request, BuildOptions(out=tmp_path / "out"))
        finally:
            outcomes.put((request.label, outcome))

    def start(*requests):
        threads.append(Thread(target=build_on_every_save, args=(requests, build_one, stop)))
        threads[0].start()
        return lambda: outcomes.get(timeout=60)

    yield start
    stop.set()
    threads[0].join()
    assert outcomes.empty()


def test_only_the_saved_game_is_rebuilt_and_a_broken_save_is_survived(
    game, other_game, builds, tmp_path
):
    next_build, pdf = builds(game.request, other_game.request), tmp_path / "out/tiny/cards.pdf"
    assert [next_build(), next_build()] == [("tiny", True), ("other", True)]
    first = pdf.read_bytes()
    game.edit("spell.yaml", "size: 14", "size: [14")
    assert (next_build(), pdf.read_bytes()) == (("tiny", False), first)
    game.edit("spell.yaml", "size: [14", "size: 12")
    assert next_build() == ("tiny", True)
    assert pdf.read_bytes() != first


def test_a_usage_error_is_survived(game, builds, capsys):
    next_build = builds(GameRequest(game.request.path, ("duel",)))
    assert next_build() == ("tiny", "refused")
    game.edit("game.yaml", "terms:", "variants: {duel: {label: Duel}}\nterms:")
    assert next_build() == ("tiny", True)
    assert "duel" in capsys.readouterr().err


def test_templates_are_watched_though_the_kit_is_up_to_date(game, tmp_path):
    options = BuildOptions(out=tmp_path / "out")
    for _ in range(2):
        watch = watching(game.request, lambda one: build_and_tell(one, options))
    game.edit("spell-back.yaml", "size: 20", "size: 18")
    assert changed(watch) == {"spell-back.yaml"}
