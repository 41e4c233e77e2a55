"""import-linter holds the cycles between siblings; one through a package's __init__ it misses."""

from graphlib import TopologicalSorter

import pytest

# Under Wine 8 its extension in Rust does not load.
grimp = pytest.importorskip("grimp", exc_type=ImportError)


def test_no_module_imports_itself_by_way_of_others():
    graph = grimp.build_graph("cardgen", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert "cardgen.pipeline.stages" in imports["cardgen.pipeline.build"]
    TopologicalSorter(imports).prepare()  # raises, and names the modules
