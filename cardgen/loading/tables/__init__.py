"""Spreadsheets (CSV, TSV, xlsx, ods), read as if they were YAML card lists."""

from cardgen.loading.tables.options import TableOptions
from cardgen.loading.tables.reading import SUFFIXES, is_table, read_table

__all__ = ["SUFFIXES", "TableOptions", "is_table", "read_table"]
