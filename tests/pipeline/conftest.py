import pytest


@pytest.fixture(autouse=True)
def _always(in_an_empty_folder):
    """These tests write to the current folder."""
