"""The page, in Chromium."""

import shutil
from contextlib import ExitStack
from threading import Event, Thread

import pytest

from cardgen.model.printing import PrintOptions
from cardgen.preview.live import LiveGame
from cardgen.preview.server import serving

playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
expect = playwright.expect
expect.set_options(timeout=60_000)
GUIDES = ("trim", "bleed", "safe")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def preview(browser, game):
    """Opens the game's page. Afterwards, the page has had no error and asked no other host."""
    faults, stop = [], Event()
    with ExitStack() as stack:

        def open_page():
            live = stack.enter_context(LiveGame(game.request, PrintOptions()))
            address = stack.enter_context(serving(live.state, 0))
            (follower := Thread(target=live.follow, args=(stop,))).start()
            stack.callback(follower.join)
            stack.callback(stop.set)
            page = stack.enter_context(browser.new_page(viewport={"width": 1100, "height": 700}))
            page.set_default_timeout(60_000)
            page.on("pageerror", lambda error: faults.append(error))
            page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
            page.goto(address)
            page.wait_for_selector(".tile img")
            return page

        yield open_page
    assert not faults


def tile(page, card):
    return page.locator(f'.tile[data-id="front:{card}"]')


def source(page, card):
    return tile(page, card).locator("img").get_attribute("src")


def test_filters_guides_and_zoom(preview, game):
    game.edit("game.yaml", "terms:", "pieces: {coins: {kind: round, size: 20, cards: [A]}}\nterms:")
    game.edit("game.yaml", "cards: [A]", "cards: [{name: A}], front: spell-back.yaml")
    page = preview()
    shown = page.locator(".tile:visible figcaption")
    expect(shown).to_have_text(["Ember×5", "Inferno×3", "Drizzle×7", "Breeze×5", "Back", "A"])
    page.select_option("#deck", label="Coins")
    expect(shown).to_have_text(["A"])
    page.select_option("#deck", label="Everything")
    page.fill("#search", "FIRE cancel")
    expect(shown).to_have_text(["Drizzle×7"])

    card = tile(page, "drizzle")
    expect(card.locator("path:visible")).to_have_count(0)
    for guide in GUIDES:
        page.check(f"#{guide}")
    expect(card.locator("path:visible")).to_have_count(3)
    widths = [card.locator(f"path.{name}").evaluate("p => p.getBBox().width") for name in GUIDES]
    assert widths == pytest.approx([63.5, 69.5, 57.5])

    card.locator("button").click()
    page.click("#larger")
    page.wait_for_function(
        "() => { const i = document.querySelector('#pane img');"
        " return i && i.height > 700 && i.naturalHeight >= i.height }"
    )


def test_saves_broken_saves_and_users_text(preview, game):
    page, markup = preview(), "<img src=x id=planted>"
    ember, inferno = source(page, "ember"), source(page, "inferno")
    game.edit("spells.yaml", "cost: 1", "cost: 2")
    expect(tile(page, "ember").locator("img")).not_to_have_attribute("src", ember)
    assert source(page, "inferno") == inferno

    game.edit("spells.yaml", "icon: fire-ring", "icon: fire-rong")
    expect(tile(page, "inferno").locator(".diagnostic").first).to_contain_text("spells.yaml:11:9")
    expect(tile(page, "inferno")).to_contain_text("last good")
    assert source(page, "inferno") == inferno

    game.edit("game.yaml", "max: 4}", "max: [4")
    expect(page.locator("#general")).to_contain_text("error[syntax]")
    assert source(page, "inferno") == inferno

    game.edit("spells.yaml", "fire-rong", "fire-ring")
    game.edit("spells.yaml", "name: Ember", f"name: {markup}")
    game.edit("spells.yaml", "school: air", f"school: {markup}")
    game.edit("game.yaml", "Tiny Quest\nplayers: {min: 2, max: [4", markup)
    for holder in ("h1", "figcaption", ".notes .diagnostic"):
        expect(page.locator(holder).first).to_contain_text(markup)
    expect(page.locator("#planted")).to_have_count(0)


def test_a_long_deck_is_drawn_lazily_and_keeps_its_place(preview, game):
    game.write("game.yaml", "decks: {many: {cards: many.csv, front: plain.yaml}}")
    game.write("plain.yaml", 'elements: [{type: text, inset: 9, text: "{{ card.text }}"}]')
    game.write("many.csv", "name,text\n" + "".join(f"c{n},t{n}.\n" for n in range(1000)))
    page = preview()
    expect(page.locator(".tile")).to_have_count(1000)
    tile(page, "c700").scroll_into_view_if_needed()
    before, top = source(page, "c700"), tile(page, "c700").bounding_box()["y"]
    assert page.locator(".face").count() < 60

    two_rows = "".join(f"new{n},x\n" for n in range(8))
    game.write(
        "many.csv", game.read("many.csv").replace("c1,", f"{two_rows}c1,").replace("t700", "z")
    )
    expect(tile(page, "c700").locator("img")).not_to_have_attribute("src", before)
    assert tile(page, "c700").bounding_box()["y"] == pytest.approx(top, abs=1)
