import pytest

from cardgen.diagnostics.report import Report
from cardgen.loading.spreadsheets import TableOptions, read_table


class Table:
    def __init__(self, path, options):
        report = Report()
        self.node = read_table(path, TableOptions(**options), report)
        self.found = list(report)
        self.codes = [each.code for each in report]
        self.faults = [each for each in report if each.severity != "note"]
        rows = self.node.items if self.node else []
        self.cards = [{key: cell.text for key, cell in row.entries.items()} for row in rows]


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Reads text or bytes as a file of that name."""
    folder = tmp_path_factory.mktemp("tables")

    def read(content, name="cards.csv", **options):
        path = folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Table(path, options)

    return read
