"""Each change that breaks a bundled game's data is reported in the right file and line.

CARDGEN_MUTATIONS sets how many of each kind are tried.
"""

import os
import random
import shutil
from pathlib import Path

import pytest
from checks.mutations import Data, apply, mutations

from cardgen.diagnostics.report import Report
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.loading.request import GameRequest
from cardgen.pipeline.stages import run_checks

GAMES = sorted(path.parent for path in (Path(__file__).parents[2] / "data").glob("*/game.yaml"))
OF_EACH_KIND = int(os.environ.get("CARDGEN_MUTATIONS", "2"))


def findings(folder, variants=()):
    """Of the data, without layout or play."""
    request, report = GameRequest(folder / "game.yaml", variants), Report()
    if game := request.load(report):
        run_checks(LaidOutGame(request, game, report), parts=(), games_per_count=0)
    return [found for found in report if found.severity != "note"]


def sample(data, rng):
    kinds = {}
    for mutation in mutations(data):
        kinds.setdefault((mutation.family, mutation.how), []).append(mutation)
    return [one for all in kinds.values() for one in rng.sample(all, min(len(all), OF_EACH_KIND))]


@pytest.mark.parametrize("source", GAMES, ids=lambda path: path.name)
def test_breaking_changes_are_reported_where_they_are(source, tmp_path):
    folder = shutil.copytree(source, tmp_path / source.name)
    data, rng = Data(folder), random.Random(source.name)
    assert findings(folder) == []
    chosen, missed = sample(data, rng), []
    assert {"misspell", "drop", "duplicate", "retype"} <= {mutation.how for mutation in chosen}
    for mutation in chosen:
        text, file, lines = apply(data, mutation, rng)
        changed = folder / mutation.file
        original = changed.read_bytes()
        changed.write_text(text, "utf-8")
        # A fault within a variant may show only when that is applied.
        is_in_variant = mutation.path[0] == "variants" and len(mutation.path) > 3
        found = findings(folder, mutation.path[1:2] if is_in_variant else ())
        changed.write_bytes(original)
        if not any(Path(one.file).name == file and one.line in lines for one in found):
            missed.append(f"{mutation} at {file} {lines}: {[str(one) for one in found[:3]]}")
    assert not missed, "\n".join(missed)
