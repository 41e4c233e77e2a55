"""A deck shared among processes is the deck that one process lays out."""

import os
import sys

import pytest

from cardgen.layout import sharing

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
TEMPLATE = "- {type: text, box: [5, 5, 40, 10], text: '{{ card.name }} **{{ card.text }}**'}"


@pytest.fixture
def three_cores(monkeypatch):
    monkeypatch.setattr(sharing, "LEAST_SHARE", 2)
    monkeypatch.setattr(sharing, "_cores", lambda: 3)


def test_shares_are_done_elsewhere_and_come_back_in_order(three_cores):
    with sharing.shared_out(range(9), lambda share: (os.getpid(), list(share))) as shares:
        own, *others = shares
    assert own == (range(3), None)
    assert [result[1] for _, result in others] == [[3, 4, 5], [6, 7, 8]]
    assert len({os.getpid(), *(result[0] for _, result in others)}) == 3


def test_the_share_of_a_process_that_fails_is_handed_back(three_cores):
    with sharing.shared_out(range(4), lambda share: 1 / 0) as shares:
        assert list(shares) == [(range(2), None), (range(2, 4), None)]


@pytest.mark.parametrize("last", ["fits", "far too long " * 30])
def test_faces_and_faults_are_the_same(lay, request, last):
    cards = [{"name": f"Card {n}", "text": last if n == 9 else "ok"} for n in range(10)]
    alone = lay(TEMPLATE, cards)
    request.getfixturevalue("three_cores")
    shared = lay(TEMPLATE, cards)
    assert shared.fronts == alone.fronts
    assert list(shared.report) == list(alone.report)
    assert shared.report.has_errors == (last != "fits")
