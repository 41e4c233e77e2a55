"""`cardgen pull`, against a stand-in for Google on 127.0.0.1. Nothing else can be reached."""

import io
import socket
import ssl
import threading
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

import cardgen
from cardgen.cli import main
from cardgen.diagnostics.errors import Fault
from cardgen.system import google_sheets, limits

SHEETS = "https://docs.google.com/spreadsheets/d"
EXPORT = f"{SHEETS}/1Ab-_c/export?format=xlsx"
CONTENT = "https://doc-0k-aa-sheets.googleusercontent.com/export/x/*/1Ab-_c?format=xlsx"
GAME = f"""decks:
  spells:
    cards: cards.xlsx
    google_sheet: {SHEETS}/1Ab-_c/edit?gid=7#gid=7
    sheet: Spells
    fields: {{cost: integer}}
  items: {{cards: cards.xlsx, sheet: Items}}
"""
HEADINGS = ["Name", "Count", "Cost"]


def workbook(*spells, items="Items"):
    book = openpyxl.Workbook()
    book.active.title = "Spells"
    for row in [HEADINGS, *spells]:
        book.active.append(row)
    book.create_sheet(items).append(HEADINGS)
    book[items].append(["Rope", 2, 1])
    book.save(file := io.BytesIO())
    return file.getvalue()


OLD = workbook(["Ember", 3, 1], ["Gust", 1, 2], ["Hail", 1, 4])
NEW = workbook(["Frost", 1, 5], ["Hail", 1, 4], ["Ember", 4, 2])


def reply(body=b"", status=200, **headers):
    lines = "".join(f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items())
    return f"HTTP/1.1 {status} X\r\n{lines}\r\n".encode() + body


class StandIn(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(url := f"https:/{self.path}")
        answer = self.server.answers[url]
        if answer == "trickle":
            self.wfile.write(b"HTTP/1.1 200 OK\r\nSlow: ")
            while not self.server.is_done.wait(0.01):
                self.wfile.write(b"z")
        else:
            self.wfile.write(answer)


@pytest.fixture(autouse=True)
def google(monkeypatch, in_an_empty_folder):
    server = ThreadingHTTPServer(("127.0.0.1", 0), StandIn)
    server.asked, server.is_done = [], threading.Event()
    server.answers = {EXPORT: reply(status=307, Location=CONTENT), CONTENT: reply(NEW)}

    class ToStandIn(HTTPConnection):
        def __init__(self, host):
            super().__init__(*server.server_address)
            self.meant = host

        def request(self, method, url, **more):
            super().request(method, f"/{self.meant}{url}", **more)

    def only_the_stand_in(*address, look_up=socket.getaddrinfo):
        assert address[:2] == server.server_address
        return look_up(*address)

    monkeypatch.setattr(google_sheets, "connect", ToStandIn)
    monkeypatch.setattr(socket, "getaddrinfo", only_the_stand_in)
    Path("game").mkdir()
    Path("game/game.yaml").write_text(GAME)
    Path("game/cards.xlsx").write_bytes(OLD)
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield server
    server.is_done.set()
    server.shutdown()
    server.server_close()


def run(command="pull"):
    return CliRunner().invoke(main, [command, "game"], catch_exceptions=False)


def refused(message):
    """It says so, and leaves every file as it was."""

    def files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    before, result = files(), run()
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
    assert "no file was changed" in result.stderr
    assert files() == before
    return result.stderr


def test_it_saves_the_sheet_and_says_what_changed(google):
    result = run()
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "game/cards.xlsx spells: 1 added, 1 changed, 1 removed",
        "  added Frost",
        "  changed Ember (count, cost)",
        "  removed Gust",
        "game/cards.xlsx items: no card changed",
    ]
    assert Path("game/cards.xlsx").read_bytes() == NEW
    assert sorted(path.name for path in Path("game").iterdir()) == ["cards.xlsx", "game.yaml"]
    assert "spells: no card changed" in run().stdout


def test_the_first_pull_makes_the_files_from_one_download(google):
    more = f"  more: {{cards: new/more.xlsx, sheet: Items, google_sheet: '{SHEETS}/1Ab-_c'}}\n"
    Path("game/game.yaml").write_text(GAME + more)
    assert "`cardgen pull` saves it" in run("check").output
    assert google.asked == []
    assert "game/new/more.xlsx more: 1 added\n  added Rope\n" in run().stdout
    assert google.asked == [EXPORT, CONTENT]
    assert run("check").exit_code == 0


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (reply(status=401), "this sheet is private"),
        (reply(status=302, Location="https://accounts.google.com/v3/signin"), "is private"),
        (reply(status=404), "no sheet at this link"),
        (reply(NEW, status=503), "error 503"),
        (reply(b"<!DOCTYPE html><title>Sorry</title>"), "sign-in or error page"),
        (reply(), "other than a workbook"),
        (b"", "broke off"),
        (b"not HTTP\r\n", "broke off"),
        (reply(NEW[:-40], Content_Length=len(NEW)), "broke off"),
        (reply(b"fff\r\n" + NEW[:99], Transfer_Encoding="chunked"), "broke off"),
        (reply(NEW[:-40]), "error[unreadable-file]: in the Google Sheet"),
        (reply(status=307, Location=CONTENT), "5 redirects"),
        (reply(status=307, Location="https://elsewhere.invalid/x"), "not Google's"),
        (reply(status=307, Location="//elsewhere.invalid/x"), "not Google's"),
        (reply(workbook(["Ember", 1, "#REF!"])), "in the Google Sheet at Spells!C2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_answer_keeps_the_old_file(google, answer, message):
    google.answers[CONTENT] = answer
    assert refused(message).startswith("game/game.yaml:4:")
    assert set(google.asked) == {EXPORT, CONTENT}


def test_every_deck_must_find_its_tab(google):
    google.answers[CONTENT] = reply(workbook(["Ember", 1, 1], items="Things"))
    refused('there is no tab "Items"')


def test_one_failure_keeps_every_file(google):
    Path("game/game.yaml").write_text(f"{GAME}  b: {{cards: b.xlsx, google_sheet: {SHEETS}/22}}")
    google.answers[f"{SHEETS}/22/export?format=xlsx"] = reply(status=403)
    refused("is private")


def test_time_and_size_are_limited(google, monkeypatch):
    monkeypatch.setattr(limits, "DATA_FILE_BYTES", 9000)
    google.answers[CONTENT] = reply(NEW + bytes(9000))
    refused("9,000 bytes")
    monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0.2)
    google.answers[CONTENT] = "trickle"
    refused("seconds to download")


@pytest.mark.parametrize(
    "error", [socket.gaierror(-2, "Name not known"), ConnectionRefusedError(111, "Refused")]
)
def test_being_offline_is_said(monkeypatch, error):
    def fail(host):
        raise error

    monkeypatch.setattr(google_sheets, "connect", fail)
    refused(f"could not be reached: {error.strerror}")


def test_faulty_cards_are_saved_and_reported(google):
    google.answers[CONTENT] = reply(saved := workbook(["Ember", 3, "lots"]))
    result = run()
    assert (result.exit_code, Path("game/cards.xlsx").read_bytes()) == (1, saved)
    assert "game/cards.xlsx:Spells!C2: error[wrong-type]" in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("cards.xlsx", "../cards.xlsx", "outside-game"),
        ("cards.xlsx", ".git/cards.xlsx", "outside-game"),
        ("cards.xlsx", "game.yaml", "one xlsx file"),
        ("cards.xlsx", "[cards.xlsx, b.xlsx]", "one xlsx file"),
        ("docs.google.com", "elsewhere.invalid", "not a link to a Google Sheet"),
        ("google_sheet", "google_sheets", 'did you mean "google_sheet"'),
        ("sheet: Items", f"google_sheet: {SHEETS}/other", "two different sheets"),
    ],
)
def test_a_wrong_deck_is_refused_before_any_download(google, old, new, message):
    Path("game/game.yaml").write_text(GAME.replace(old, new, 1))
    refused(message)
    assert google.asked == []


def test_check_finds_a_wrong_link(google):
    Path("game/game.yaml").write_text("decks: {a: {cards: [{name: A}], google_sheet: mine}}")
    assert ["not a link" in found.message for found in cardgen.check("game")] == [True]
    assert google.asked == []


def test_a_link_to_a_file_elsewhere_is_not_written_through(links):
    Path("game/cards.xlsx").rename("outside.xlsx")
    Path("game/cards.xlsx").symlink_to("../outside.xlsx")
    refused("outside-game")


def test_a_game_without_a_sheet_is_wrong_usage():
    Path("game/game.yaml").write_text("decks: {a: {cards: [One]}}")
    result = run()
    assert (result.exit_code, "names a Google Sheet" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("link", "url"),
    [
        ("docs.google.com/spreadsheets/u/1/d/1Ab-_c/edit?usp=sharing", EXPORT),
        ("http://docs.google.com/a/firm.example/spreadsheets/d/1Ab-_c#gid=0", EXPORT),
        (f"{SHEETS}/1Ab-_c/edit?resourcekey=0-x_Y&usp=sharing", f"{EXPORT}&resourcekey=0-x_Y"),
        (f"{SHEETS}/e/2PACX-1v/pubhtml?gid=0", f"{SHEETS}/e/2PACX-1v/pub?output=xlsx"),
    ],
)
def test_links_as_people_copy_them(link, url):
    assert google_sheets.export_url(link) == url


@pytest.mark.parametrize(
    "url",
    [
        "http://docs.google.com/x",
        "https://docs.google.com:8443/x",
        "https://docs.google.com.elsewhere.invalid/x",
        "https://docs.google.com@elsewhere.invalid/x",
        "https://elsewhere.invalid/.googleusercontent.com/x",
        "https://notgoogleusercontent.com/x",
        "https://rented.bc.googleusercontent.com/x",
        "https://docs.google.com/x\r\nCookie: a",
        "file:///cards.xlsx",
    ],
)
def test_no_other_address_is_allowed(url):
    with pytest.raises(Fault, match="not Google's"):
        google_sheets.host_and_path(url)


def test_certificates_are_verified_even_where_the_system_has_none(monkeypatch):
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)
    context = google_sheets.tls_context()
    assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)
    assert "Google Trust Services" in str(context.get_ca_certs())


def test_a_game_with_lengths_in_pixels_is_pulled():
    sized = GAME.replace("sheet: Spells", "sheet: Spells\n    size: 750x1050px")
    Path("game/game.yaml").write_text(f"dpi: 300\n{sized}", encoding="utf-8")
    assert run().exit_code == 0
    assert Path("game/cards.xlsx").read_bytes() == NEW
