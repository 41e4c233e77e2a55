"""A deck shared among processes is the deck that one process lays out and writes."""

import os
import signal
import sys
from functools import partial

import pytest

from cardgen.diagnostics.report import Report
from cardgen.export.pdf import document as pdf
from cardgen.layout import composer
from cardgen.layout.composer import Composer
from cardgen.loading.game import load_game
from cardgen.system import sharing

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
TEMPLATE = "- {type: text, box: [5, 5, 40, 10], text: '{{ card.name }} **{{ card.text }}**'}"


@pytest.fixture
def three_cores(monkeypatch):
    monkeypatch.setattr(composer, "LEAST_SHARE", 2)
    monkeypatch.setattr(pdf, "LEAST_SHARE", 2)
    monkeypatch.setattr(sharing, "_BATCHES", 1)
    monkeypatch.setattr(sharing, "_cores", lambda: 3)


@pytest.fixture
def until_helpers_end(monkeypatch):
    helpers, fork = [], os.fork

    def noted_fork():
        helpers.append(fork())
        return helpers[-1]

    def wait():
        for helper in helpers:
            os.waitid(os.P_PID, helper, os.WEXITED | os.WNOWAIT)  # the code under test reaps it

    monkeypatch.setattr(os, "fork", noted_fork)
    return wait


def test_what_a_busy_caller_leaves_comes_back_in_order(three_cores, until_helpers_end):
    def work(batch):
        return os.getpid(), list(batch)

    with sharing.shared_out(range(7), work, 2, until_helpers_end) as batches:
        processes, done = zip(*(result for _, result in batches), strict=True)
    assert done == ([0, 1], [2, 3], [4, 5], [6])
    assert len(set(processes) - {os.getpid()}) == 2


def test_the_caller_does_what_slow_helpers_have_not_begun(three_cores):
    with sharing.shared_out(range(8), lambda batch: signal.pause(), 2) as batches:
        assert [next(batches), next(batches)] == [(range(2), None), (range(2, 4), None)]


@pytest.mark.parametrize("work", [lambda batch: 1 / 0, lambda batch: None])
def test_the_batches_of_a_process_that_fails_are_handed_back(three_cores, until_helpers_end, work):
    with sharing.shared_out(range(6), work, 2, until_helpers_end) as batches:
        assert list(batches) == [(range(2), None), (range(2, 4), None), (range(4, 6), None)]


@pytest.mark.parametrize("last", ["fits", "far too long " * 30])
def test_faces_faults_and_work_are_the_same(lay, tmp_path, request, until_helpers_end, last):
    cards = [{"name": f"Card {n}", "text": last if n == 9 else "ok"} for n in range(10)]
    lay(TEMPLATE, cards)
    game = load_game(tmp_path, Report())

    def laid_out():
        sharer = Composer(game, report := Report(), meanwhile=until_helpers_end)
        fronts = [laid.front for laid in sharer.deck(game.decks["main"]).cards]
        return fronts, list(report), sharer.resources.budget.usage

    alone = laid_out()
    request.getfixturevalue("three_cores")
    assert laid_out() == alone
    assert bool(alone[1]) == (last != "fits")


def test_the_pdf_is_the_same_though_late_pages_bring_new_letters_and_fonts(
    lay, request, monkeypatch, until_helpers_end
):
    texts = {12: "xyz", 17: "*ok*"}
    laid = lay(TEMPLATE, [{"name": "o" * (n + 1), "text": texts.get(n, "ok")} for n in range(20)])
    alone, drawn_here, draw = laid.pdf(), [], pdf._drawn
    request.getfixturevalue("three_cores")
    monkeypatch.setattr(pdf, "shared_out", partial(sharing.shared_out, meanwhile=until_helpers_end))
    monkeypatch.setattr(pdf, "_drawn", lambda *both: drawn_here.append(both) or draw(*both))
    assert laid.pdf() == alone
    assert len(drawn_here) == 6  # the first tenth, and the two batches with something new
