"""`site.run` fails if a command opens or changes an outside file, shows one, or uses a socket."""

import json
import subprocess
import sys

import pytest

from cardgen.diagnostics.errors import Fault
from cardgen.kit.folder import LEDGER, file_hash
from cardgen.system.files import Files

DECK = "decks:\n  d:\n    cards: [{name: Ace}]\n    front: t.yaml\n"
BOOKLET = DECK + "booklet: r.md\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">%s</svg>'
SHOWS_SVG = "elements: [{type: image, src: a.svg}]"
# Every place that names a file; @ stands for its name, less the suffix.
NAMERS = {
    "cards": {"game.yaml": "decks: {d: {cards: '@.csv'}}"},
    "front": {"game.yaml": "decks: {d: {cards: [{name: A}], front: '@.yaml'}}"},
    "rules": {"game.yaml": DECK + "rules: '@.yaml'"},
    "variant": {"game.yaml": DECK + "variants: {v: {rules: '@.yaml'}}\nkit: {variants: [v]}"},
    "map": {"game.yaml": DECK + "board: {size: a4, map: '@.yaml'}"},
    "font": {"game.yaml": DECK + "fonts: {f: '@.ttf'}"},
    "token": {"game.yaml": DECK + "tokens: {X: {icon: '@.png'}}"},
    "box": {"game.yaml": DECK + "box: {template: '@.yaml'}"},
    "extends": {"t.yaml": "extends: '@.yaml'"},
    "include": {"t.yaml": "include: '@.yaml'"},
    "image": {"t.yaml": "elements: [{type: image, src: '@.png'}]"},
    "svg": {"t.yaml": SHOWS_SVG, "a.svg": SVG % '<image width="9" height="9" href="@.png"/>'},
    "booklet": {"game.yaml": DECK + "booklet: '@.md'"},
    "theme": {"game.yaml": DECK + "booklet: {text: r.md, theme: '@.yaml'}", "r.md": "Hi"},
    "examples": {"game.yaml": DECK + "booklet: {text: r.md, examples: '@.yaml'}", "r.md": "Hi"},
    "chapter": {"game.yaml": BOOKLET, "r.md": "{% include '@.md' %}"},
    "figure": {"game.yaml": BOOKLET, "r.md": "![A](@.png)"},
}
LEAVES_A_MARK = "import os\nos.mkdir('ran')\n"


@pytest.mark.parametrize("way", ["../../outside/secret", "linked/secret"])
@pytest.mark.parametrize("namer", NAMERS)
def test_no_name_leads_outside(site, namer, way, links):
    site.link("game/linked", "")
    site.write({name: text.replace("@", way) for name, text in NAMERS[namer].items()})
    result = site.run("check", "game")
    assert "error[outside-game]" in result.output


@pytest.mark.parametrize("name", [".git/config", ".env"])
def test_hidden_files_are_outside(site, name):
    site.write({name: site.secret, "game.yaml": f"decks: {{d: {{cards: {name}}}}}"})
    assert "error[outside-game]" in site.run("show", "game").output


def test_a_full_path_is_outside(site):
    site.write({"t.yaml": f"include: '{site.outside / 'secret.yaml'}'"})
    assert "error[outside-game]" in site.run("check", "game").output


@pytest.mark.parametrize("command", ["check", "show", "build"])
@pytest.mark.parametrize("name", ["game.yaml", "cards.csv", "cards.yaml"])
def test_the_named_file_may_not_be_a_link_out(site, command, name, links):
    site.link(f"game/{name}", f"secret.{name.partition('.')[2]}")
    assert "error[outside-game]" in site.run(command, f"game/{name}").output


def test_a_linked_game_is_not_picked_up_unasked(site, links):
    (site.outside / "game.yaml").write_text(f"title: {site.secret}")
    site.link("data/linked", "")
    assert "is a link out of this folder" in site.run("show").output


def test_a_home_folder_is_no_workspace(tmp_path, monkeypatch):
    (tmp_path / "data" / "game").mkdir(parents=True)
    (tmp_path / "diary.md").touch()
    assert Files(tmp_path / "data" / "game").find("../../diary.md")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    with pytest.raises(Fault, match="outside the game"):
        Files(tmp_path / "data" / "game").find("../../diary.md")


@pytest.mark.parametrize(
    "picture",
    [
        SVG % '<image width="9" height="9" href="http://127.0.0.1:9/a.png"/>',
        SVG % '<image width="9" height="9" href="file://@"/><text>a</text>',
        SVG % '<use href="@#a"/><text>a</text>',
        SVG % '<style>@import url("http://127.0.0.1:9/a.css");</style><text>a</text>',
        '<!DOCTYPE svg [<!ENTITY e SYSTEM "file://@">]>' + SVG % "<text>&e;</text>",
    ],
)
def test_an_svg_fetches_nothing(site, picture):
    target = (site.outside / "secret.svg").as_posix()
    site.write(
        {"t.yaml": SHOWS_SVG, "a.svg": picture.replace("@", target, "@import" not in picture)}
    )
    assert site.run("build", "game").exit_code in (0, 1)


@pytest.mark.parametrize("link", ["output", "output/game", "output/game/png", "output/game/png/d"])
def test_an_export_follows_no_link(site, link, links):
    site.link(link, "")
    result = site.run("export", "game", "--to", "png", "--dpi", "10")
    assert result.exit_code == 2
    assert "link" in result.output


@pytest.mark.parametrize("link", ["output", "output/game"])
def test_a_build_follows_no_linked_folder(site, link, links):
    site.link(link, "")
    assert site.run("build", "game").exit_code == 2


def test_a_build_replaces_linked_files(site, links):
    names = (LEDGER, ".cardgen-guide.json", "cards.pdf", "manifest.json")
    for name in names:
        site.link(f"output/game/{name}", "secret.json")
    assert site.run("build", "game").exit_code == 0
    for path in (site.checkout / "output/game" / name for name in names):
        assert not path.is_symlink()
        assert site.secret.encode() not in path.read_bytes()


@pytest.mark.parametrize("rows", [b"[1]", b"[{}]", b'[{"file": "box.pdf", "sides": 1}]', b"7"])
def test_forged_records_in_the_output_do_no_harm(site, rows):
    forged = {"../../../outside/secret.md": file_hash((site.outside / "secret.md").read_bytes())}
    ledger = json.dumps(forged | {".cardgen-guide.json": file_hash(rows)})
    files = {LEDGER: ledger, ".cardgen-guide.json": rows, "box.pdf": ""}
    site.write({f"../output/game/{name}": content for name, content in files.items()})
    assert site.run("build", "game", "--only", "cards").exit_code == 0


def test_a_linked_record_of_printed_cards_is_not_read(site, links):
    site.link("game/printed.json", "secret.json")
    assert "is a link" in site.run("build", "game", "--changed").output


@pytest.mark.parametrize(
    "game",
    [
        "decks: {../../../outside: {cards: [{name: A}]}}",
        DECK + "variants: {/../../../outside: {label: V}}\nkit: {variants: [/../../../outside]}",
    ],
)
def test_a_name_is_never_a_path(site, game):
    site.write({"game.yaml": game})
    assert "error[unsafe-name]" in site.run("export", "game", "--to", "png").output


def test_rules_run_only_when_allowed(site):
    site.write({"rules.py": LEAVES_A_MARK})
    assert "code-skipped" in site.run("check", "game").output
    site.run("build", "game")
    assert not (site.checkout / "ran").exists()
    site.run("check", "game", "--allow-code")
    assert (site.checkout / "ran").exists()


def test_no_process_imports_from_the_games_folder(site):
    """`python -m`, and the workers that draw pictures, both start in the current folder."""
    modules = ("yaml", "click", "multiprocessing", "signal", "struct", "sitecustomize")
    site.write({f"{name}.py": LEAVES_A_MARK for name in modules})
    site.write({"game.yaml": "decks: {d: {cards: [{name: A}, {name: B}], size: a5}}"})
    command = [sys.executable, "-m", "cardgen", "export", "--to", "png", "--dpi", "400"]
    done = subprocess.run([*command, "--jobs", "2"], cwd=site.game, capture_output=True, text=True)
    assert not (site.game / "ran").exists()
    assert done.returncode == 0, done.stderr
