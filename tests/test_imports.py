"""import-linter holds the cycles between siblings; one through a package's __init__ it misses."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_by_way_of_others():
    graph = grimp.build_graph("cardgen", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert "cardgen.pipeline.stages" in imports["cardgen.pipeline.build"]
    TopologicalSorter(imports).prepare()  # raises, and names the modules
