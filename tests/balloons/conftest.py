from functools import partial

import pytest
from bundled_play import engine_of, true_replay


@pytest.fixture(scope="session")
def balloons():
    """Loads the game with these overrides."""
    return partial(engine_of, "balloons")


@pytest.fixture(scope="session")
def play():
    """Replays a scenario, which must come true."""
    return partial(true_replay, "balloons")
