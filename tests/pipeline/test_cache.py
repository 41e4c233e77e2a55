"""After any edit, a rebuild is the same as a cold build, and lays out only what it must."""

import json
import os
import pickle
import shutil
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from pipeline.kits import contents, edit, faces_laid_out, run, run_apart, write

import cardgen
from cardgen.cache.watching import Watch
from cardgen.drawing import pictures
from cardgen.kit.options import BuildOptions
from cardgen.loading.request import find_requests
from cardgen.pipeline.build import build_kit
from cardgen.system import limits, store
from cardgen.system.files import BUNDLED

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
HARBOUR = {
    "harbour/game.yaml": """\
title: Harbour
terms: {cargo: {tea: {label: Tea}, silk: {label: Silk}}}
rules: rules.yaml
tokens: {"{F}": {icon: flag.png}}
fonts: {own: {regular: own.ttf}}
decks:
  ships: {cards: ships.csv, front: ship.yaml, back: back.yaml, fields: {cargo: {term: cargo}}}
  tally: {cards: tally.yaml, front: counter.yaml}
board: {size: a5, template: board.yaml}
""",
    "harbour/rules.yaml": "goal: 15\nunprinted: 1\n",
    "harbour/ships.csv": "name,count,cargo,art\nSloop,2,tea,a.png\nBrig,1,silk,b.svg\n",
    "harbour/tally.yaml": "- {name: Fleet}\n",
    "harbour/parts.yaml": "styles: {words: {size: 12, font: own}}\n",
    "harbour/ship.yaml": """\
include: [parts.yaml]
elements:
  - {type: text, style: words, box: [5, 5, 50, 20], text: "{{ card.name }} {{ card.cargo }}"}
  - {type: image, box: [20, 40, 4, 4], src: "{{ card.art }}"}
""",
    "harbour/back.yaml": "elements: [{type: text, inset: 5, text: 'To {{ rules.goal }} {F}'}]\n",
    "harbour/counter.yaml": """\
elements:
  - {type: text, inset: 5, text: "{{ decks.ships.total }} ships, {{ card.Count }} of these"}
""",
    "harbour/board.yaml": "elements: [{type: text, inset: 20, size: 30, text: The sea}]\n",
    "harbour/b.svg": SVG.format('<image href="linked.png" width="9" height="9"/>'),
}


def paint(name, color):
    Image.new("RGB", (64, 64), color).save(f"harbour/{name}")


def use_font(name):
    shutil.copyfile(BUNDLED / "fonts" / name, "harbour/own.ttf")


@pytest.fixture
def laid_out():
    write(HARBOUR)
    paint("a.png", "red")
    paint("linked.png", "green")
    paint("flag.png", "navy")
    use_font("rye/Rye_400Regular.ttf")
    with faces_laid_out() as faces:
        yield faces


def built(out="output", game="harbour", **options):
    kit = cardgen.build(game, out=out, force=True, **options)
    return kit.diagnostics, kit.advice, contents(kit.folder)


def cold(**options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDGEN_CACHE", "cold/cache")
        result = built("cold", **options)
    shutil.rmtree("cold")
    return result


def changing(name, old, new):
    return lambda: edit(f"harbour/{name}", old, new)


def fronts(*names):
    return [("ship.yaml", name) for name in names]


SHIPS, TALLY = fronts("Sloop", "Brig"), [("counter.yaml", "Fleet")]
BACKS = [("back.yaml", name) for name in ("Sloop", "Brig")]
BOARD, GUIDE = [("board.yaml", "")], [("layouts/print-guide.yaml", "")]
EDITS = {
    "a card": (
        changing("ships.csv", "Brig", "Barque"),
        [*fronts("Barque"), ("back.yaml", "Barque"), *TALLY],
    ),
    "a count that another deck prints": (changing("ships.csv", ",2,", ",3,"), TALLY + GUIDE),
    "a count that is printed": (changing("tally.yaml", "}", ", count: 2}"), TALLY + GUIDE),
    "a template": (changing("ship.yaml", "[5, 5,", "[6, 5,"), SHIPS),
    "an included template": (changing("parts.yaml", "12", "13"), SHIPS),
    "a picture": (lambda: paint("a.png", "blue"), fronts("Sloop")),
    "a picture within an SVG": (lambda: paint("linked.png", "blue"), fronts("Brig")),
    "a token's picture": (lambda: paint("flag.png", "blue"), BACKS),
    "a deleted picture": (lambda: os.remove("harbour/a.png"), fronts("Sloop")),
    "a font": (
        lambda: use_font("fredoka/Fredoka_400Regular.ttf"),
        SHIPS + BACKS + TALLY + BOARD + GUIDE,
    ),
    "a rule": (changing("rules.yaml", "15", "16"), BACKS),
    "a term": (changing("game.yaml", "label: Tea", "label: Chai"), fronts("Sloop")),
    "the board": (changing("board.yaml", "sea", "bay"), BOARD),
    "a mistake": (changing("ships.csv", "silk", "slik"), fronts("Brig")),
    "a file that shadows a bundled one": (
        lambda: write({"harbour/layouts/print-guide.yaml": "elements: []"}),
        GUIDE,
    ),
}


@pytest.mark.parametrize("kind", EDITS)
def test_a_rebuild_is_a_cold_build(kind, laid_out):
    change, faces = EDITS[kind]
    before = built()
    assert before[:2] == ((), ())
    change()
    laid_out.clear()
    after = built()
    assert sorted(laid_out) == sorted(faces)
    assert after != before
    assert after == cold()


def test_an_unchanged_game_is_not_even_loaded(laid_out, monkeypatch):
    before = built()
    os.utime("harbour/ship.yaml")
    monkeypatch.setattr("cardgen.loading.request.load_game", None)
    assert built() == before


@pytest.mark.parametrize("name", ["cards.pdf", "manifest.json", ".cardgen-files.json"])
def test_a_deleted_or_altered_output_is_written_again(name, laid_out):
    before, path = built(), Path("output/harbour", name)
    path.unlink()
    assert built() == before
    path.write_bytes(path.read_bytes()[:-9])
    assert built() == before


def test_a_damaged_or_unwritable_cache_is_only_slower(laid_out):
    before, cache = built(), Path(os.environ["CARDGEN_CACHE"])
    for entry in cache.iterdir():
        entry.write_bytes(entry.read_bytes()[:-5] + b"oops!")
    assert built() == before
    shutil.rmtree(cache)
    cache.write_text("a file, not a folder")
    assert built() == before


def test_options_are_not_mixed_up(laid_out):
    built()
    for options in ({"ink": "low"}, {"paper": "letter"}, {"overrides": {"rules.goal": 9}}):
        assert built(**options) == cold(**options)


def test_warnings_come_back_on_every_build(laid_out):
    edit("harbour/parts.yaml", "12", "4")
    edit("harbour/board.yaml", "30", "4")
    first = built()
    assert [found.code for found in first[0]] == ["small-text"] * 2
    edit("harbour/tally.yaml", "Fleet", "Navy")
    assert built()[0] == first[0]


def test_faces_that_only_a_booklet_drew_are_still_checked(laid_out):
    edit("harbour/game.yaml", "title:", "booklet: rules.md\ntitle:")
    edit("harbour/parts.yaml", "12", "4")
    edit("harbour/board.yaml", "30", "4")
    text = "# Play\n\nReach {{ rules.goal }}.\n\n{{ figure('Sloop', board()) }}\n"
    write({"harbour/rules.md": text})
    assert built(only="rules")[0] == ()
    before = built()
    assert [found.code for found in before[0]].count("small-text") == 2
    edit("harbour/rules.md", "Reach", "Score")
    assert before != built() == cold()


def test_an_edited_map_is_drawn_again(laid_out):
    edit("harbour/game.yaml", "board.yaml}", "board.yaml, map: map.yaml}")
    write(
        {
            "harbour/board.yaml": "elements: [{type: map, inset: 10}]",
            "harbour/map.yaml": """\
extent: [-25, 62, -12, 68]
locations:
  West: {spot: [-21, 65], countries: [Iceland]}
  East: {spot: [-14, 63]}
routes: [[West, East]]
""",
        }
    )
    before = built()
    assert before[0] == ()
    edit("harbour/map.yaml", "-21", "-20")
    assert before != built() == cold()


def test_a_new_process_elsewhere_gives_the_same_bytes(laid_out):
    built()
    edit("harbour/ships.csv", "Brig", "Barque")
    warm = built()[2]
    environment = os.environ | {"CARDGEN_CACHE": "../other-cache", "PYTHONHASHSEED": "7"}
    assert run_apart("build --out ../apart", cwd="harbour", env=environment).returncode == 0
    assert contents("apart/harbour") == warm


def test_a_watcher_learns_the_files_of_a_kit_that_is_up_to_date(laid_out):
    run("build harbour")
    for _ in range(2):
        with (watch := Watch()).reading():
            build_kit(find_requests(["harbour"])[0], BuildOptions())
    paint("a.png", "blue")
    assert [path.name for path in watch.changes()] == ["a.png"]


def test_a_small_plain_deck_is_kept_beside_a_costly_face(laid_out):
    built()
    laid_out.clear()
    edit("harbour/tally.yaml", "Fleet", "Navy")
    built()
    assert laid_out == [("counter.yaml", "Navy")]


def text_of(game):
    cardgen.build(game)
    pdf = next(Path("output").glob("*/cards.pdf")).read_bytes()
    return pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()


def test_a_heading_is_printed_as_it_is_now():
    write({"coins.csv": "name,Gold (+)\nMine,2\n"})
    assert "(+)" in text_of("coins.csv")
    edit("coins.csv", "(+)", "(-)")
    assert "(-)" in text_of("coins.csv")


def test_a_picture_that_appears_beside_a_bare_list_replaces_the_icon():
    write({"harbour/ships.csv": "name,picture\nSloop,anchor\n"})
    before = built(game="harbour/ships.csv")
    assert not [found for found in before[0] if found.severity != "note"]
    Image.new("RGB", (900, 900), "red").save("harbour/anchor.png")
    assert before != built(game="harbour/ships.csv") == cold(game="harbour/ships.csv")


def test_a_cached_face_is_reported_at_its_present_line(laid_out):
    edit("harbour/ships.csv", "a.png", "lost.png")
    assert [found.line for found in built()[0]] == [2]
    edit("harbour/ships.csv", "art\n", "art\nYawl,1,tea,a.png\n")
    laid_out.clear()
    assert [found.line for found in built()[0]] == [3]
    assert ("ship.yaml", "Sloop") not in laid_out


def test_a_hint_follows_the_files_that_lie_nearby(laid_out):
    edit("harbour/ships.csv", "a.png", "sloop.png")
    built()
    paint("sloops.png", "red")
    assert "sloops.png" in built()[0][0].hint


def test_check_and_build_share_their_faces(laid_out):
    cardgen.check("harbour")
    laid_out.clear()
    built()
    assert laid_out == GUIDE


def test_a_picture_saved_during_a_build_and_then_restored_is_not_mixed_up(laid_out):
    before, usual = cold(), pictures.Pictures._read

    def saving_first(self, name):
        self._files.find(name)
        paint("a.png", "blue")
        return usual(self, name)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pictures.Pictures, "_read", saving_first)
        assert built() != before
    paint("a.png", "red")
    assert built() == before


def test_cached_faces_count_against_the_limit_of_a_game(monkeypatch):
    monkeypatch.setattr(limits, "STEPS_IN_A_GAME", 40_000)
    write({"harbour/card.yaml": "elements: [{type: text, inset: 5, text: '{{ card.name }}'}]"})
    decks, outcomes = {}, []
    for deck in range(8):
        cards = [{"name": f"{'word ' * 9}{deck} {card}"} for card in range(5)]
        decks[f"deck{deck}"] = {"front": "card.yaml", "cards": cards}
        write({"harbour/game.yaml": json.dumps({"decks": decks})})
        warm = cardgen.check("harbour")
        with monkeypatch.context() as patch:
            patch.setenv("CARDGEN_CACHE", f"cold-{deck}")
            assert warm == cardgen.check("harbour")
        outcomes.append(any(found.code == "limit-exceeded" for found in warm))
    assert not outcomes[3]
    assert outcomes[-1]


def test_an_entry_cannot_run_code(laid_out):
    class Planted:
        def __reduce__(self):
            return os.mkdir, ("planted",)

    before = built()
    for entry in Path(os.environ["CARDGEN_CACHE"]).glob("*.cache"):
        kind, key = entry.stem.rsplit("-", 1)
        if kind in ("kit", "faces"):
            store.put(kind, bytes.fromhex(key), pickle.dumps(Planted()))
    assert built() == before
    assert not Path("planted").exists()


def test_work_that_cards_share_is_not_counted_twice_after_an_edit(laid_out, monkeypatch):
    monkeypatch.setattr(limits, "STEPS_IN_A_GAME", 70_000)
    pattern = "  - {type: rect, for: n in range(300), box: [5, 70, 1, 1], fill: red}\n"
    edit("harbour/ship.yaml", "elements:\n", "elements:\n" + pattern)
    assert built()[0] == ()
    edit("harbour/ships.csv", "Brig", "Barque")
    assert built() == cold()


def test_a_link_that_comes_to_lead_to_another_game_is_followed(links):
    for version in ("Sloop", "Brig"):
        write({f"{version}/ships.csv": f"name\n{version}\n"})
        Path("current").unlink(missing_ok=True)
        Path("current").symlink_to(version)
        assert version in text_of("current/ships.csv")


def test_a_refused_link_within_an_svg_is_drawn_once_it_is_mended(laid_out, links):
    before = built()
    os.rename("harbour/linked.png", "outside.png")
    write({"harbour/b.svg": HARBOUR["harbour/b.svg"] + "\n"})
    Path("harbour/linked.png").symlink_to("../outside.png")
    assert [found.code for found in built()[0]] == ["outside-game"]
    os.replace("outside.png", "harbour/linked.png")
    assert built() == before


def test_a_rules_file_that_appears_is_noticed(laid_out):
    built()
    write({"harbour/rules.py": ""})
    assert [found.code for found in built()[0]] == ["code-skipped"]
