"""Spreadsheets (CSV, TSV, xlsx, ods), read as if they were YAML card lists."""

from cardgen.loading.spreadsheets.options import TableOptions
from cardgen.loading.spreadsheets.reading import read_grid, read_table

__all__ = ["TableOptions", "read_grid", "read_table"]
