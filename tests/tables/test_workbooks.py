"""The workbooks in fixtures/ were saved by LibreOffice."""

import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.loading.spreadsheets.formats import formatted

FIXTURES = Path(__file__).parent / "fixtures"
BOTH = pytest.mark.parametrize("kind", ["xlsx", "ods"])
SHEET = {"xlsx": "xl/worksheets/sheet1.xml", "ods": "content.xml"}


def harbour(kind, change=None, part=None):
    """The fixture, with one of its parts changed."""
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(FIXTURES / f"harbour.{kind}") as old,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            data = old.read(name)
            new.writestr(name, change(data) if change and name == (part or SHEET[kind]) else data)
    return stream.getvalue()


def xlsx(cells):
    heading = '<row><c t="inlineStr"><is><t>name</t></is></c></row>'
    return f"<worksheet><sheetData>{heading}<row>{cells}</row></sheetData></worksheet>".encode()


def ods(cell, rows=1):
    heading = "<table:table-cell><text:p>name</text:p></table:table-cell>"
    return (
        f"<office:spreadsheet><table:table><table:table-row>{heading}</table:table-row>"
        f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
        "</table:table></office:spreadsheet>"
    ).encode()


@BOTH
def test_cells_read_as_the_spreadsheet_shows_them(read, kind):
    table = read(harbour(kind), f"cards.{kind}")
    assert table.faults == []
    assert ["|".join(card.values()) for card in table.cards] == [
        '001|Café|3|Shop|25%|$1,234.50|9 Mar 2024|TRUE|Draw 1.\nSay "hi",  twice.',
        "002|Łódź|6|Shop|13%|-$3.00|31 Dec 2024|FALSE|",
        "012|Pier|1|Place|||||",
    ]
    cell = table.node.items[2].entries["Qty"]
    assert (cell.source.cell, cell.source[1:3], cell.key.cell) == ("Cards!C7", (7, 3), "Cards!C3")


def test_excel_formats_agree_with_libreoffice(read):
    ours, theirs = (read((FIXTURES / f"formats.{kind}").read_bytes()).cards for kind in SHEET)
    assert len(ours) == 161
    differ = {
        (one["Format"], one["Value"])
        for one, other in zip(ours, theirs, strict=True)
        if one["Shown"].replace(" ", "") != other["Shown"].replace(" ", "")
    }
    assert differ == {
        *[("#.##", "0"), ("#.##", "7")],  # LibreOffice drops a bare point
        *[("hh:mm:ss", "45657.5734"), ("mm:ss", "45657.5734")],  # and cuts seconds short
        ("?/8", "0"),
        ('[>=100]"lots";0', "-0.5"),
    }


@pytest.mark.parametrize(
    ("value", "code", "from_1904", "text"),
    [
        (0.1 + 0.2, "General", False, "0.3"),
        (1e-5, "General", False, "0.00001"),
        (1, "yyyy-mm-dd", False, "1900-01-01"),
        (0, "yyyy-mm-dd", True, "1904-01-01"),
        (-1, "yyyy", False, "-1"),
        (61.25 / 86400, "mm:ss.00", False, "01:01.25"),
        ("Oak", '"Sir "@', False, "Sir Oak"),
    ],
)
def test_formats(value, code, from_1904, text):
    assert formatted(value, code, from_1904) == text


@BOTH
def test_a_hidden_tab_can_be_named_and_its_error_cell_is_placed(read, kind):
    (fault,) = read(harbour(kind), sheet="sums").faults
    assert (fault.code, fault.source.cell) == ("cell-error", "Sums!B2")
    assert "#DIV/0!" in fault.message
    assert read(harbour(kind), sheet="Crads").faults[0].hint == 'did you mean "Cards"?'


@pytest.mark.parametrize(
    ("kind", "part", "old", "new"),
    [
        ("xlsx", "xl/workbook.xml", b'"hidden"', b'"visible"'),
        ("ods", "content.xml", b'display="false"', b'display="true"'),
    ],
)
def test_several_tabs_are_named_and_asked_about(read, kind, part, old, new):
    data = harbour(kind, lambda xml: xml.replace(old, new), part)
    (fault,) = read(data).faults
    assert fault.message == 'the workbook has 2 tabs: "Cards", "Sums"'
    assert "`sheet: Cards`" in fault.hint
    assert "--sheet Cards" in read(data, flags=True).faults[0].hint


@pytest.mark.parametrize(
    ("kind", "xml"),
    [
        ("xlsx", xlsx("<c><f>1+1</f><v/></c>")),
        ("ods", ods('<table:table-cell table:formula="of:=1+1"/>')),
    ],
)
def test_a_formula_needs_a_saved_value(read, kind, xml):
    (fault,) = read(harbour(kind, lambda _: xml)).faults
    assert (fault.code, fault.line) == ("unsaved-formula", 2)


def test_rich_text_is_joined_without_its_phonetic_guide(read):
    runs = "<r><t>火</t></r><r><t>_x000D_\nb</t></r><rPh><t>ひ</t></rPh>"
    data = harbour("xlsx", lambda _: xlsx(f'<c t="inlineStr"><is>{runs}</is></c>'))
    assert read(data).cards == [{"name": "火\nb"}]


def test_the_strict_form_of_xlsx_is_read(read):
    usual, strict = (
        b"schemas.openxmlformats.org/spreadsheetml/2006",
        b"purl.oclc.org/ooxml/spreadsheetml",
    )
    data = harbour("xlsx", lambda xml: xml.replace(usual, strict))
    assert read(data).cards == read(harbour("xlsx")).cards


def test_the_content_tells_the_format_not_the_name(read):
    assert len(read(harbour("xlsx"), "cards.csv").cards) == 3
    assert read("name\nA\n", "cards.xlsx").cards == [{"name": "A"}]
    (fault,) = read(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "cards.xls").faults
    assert "save it as .xlsx" in fault.hint


REPEATED = '<table:table-cell table:number-columns-repeated="1000">{}</table:table-cell>'


def test_a_million_empty_rows_cost_nothing(read):
    table = read(harbour("ods", lambda _: ods(REPEATED.format(""), 1_000_000)))
    assert (table.cards, table.faults) == ([], [])


@pytest.mark.parametrize(
    ("kind", "change", "code"),
    [
        ("ods", lambda _: ods(REPEATED.format("<text:p>a</text:p>"), 40_000), "limit-exceeded"),
        ("xlsx", lambda xml: xml + b" " * 60_000_000, "limit-exceeded"),
        ("xlsx", lambda _: xlsx("<c><v>1</v></c></row><row>" * 60_000), "limit-exceeded"),
        ("ods", lambda _: b'<!DOCTYPE a [<!ENTITY b "c">]>' + ods(""), "unreadable-file"),
    ],
)
def test_refusals(read, kind, change, code):
    assert read(harbour(kind, change)).codes == [code]


@BOTH
@settings(derandomize=True, max_examples=60, deadline=None)
@given(data=st.data())
def test_a_damaged_workbook_gives_cards_or_an_error(read, kind, data):
    def damage(content):
        at = data.draw(st.integers(0, len(content)))
        patch = data.draw(st.sampled_from([b"", b"-", b"9e999", b"nan", b"\xff", b"<", b"0" * 9]))
        return content[:at] + patch + content[at + data.draw(st.integers(0, 3)) :]

    part = data.draw(st.sampled_from([SHEET[kind], "xl/styles.xml", "xl/workbook.xml", None]))
    table = read(harbour(kind, damage, part) if part else damage(harbour(kind)))
    assert table.node is not None or table.faults


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.floats() | st.integers(-9, 99999).map(float),
    st.lists(st.sampled_from([*'0#?.,%/;"\\_*[]@ ymdhs5', "E+", "[h]", "[<1]", "AM/PM", '""'])),
)
def test_any_format_gives_text(value, tokens):
    assert isinstance(formatted(value, "".join(tokens), False), str)


@pytest.mark.parametrize(
    ("kind", "cell", "text"),
    [
        ("xlsx", "<is><t>caf_x00E9_ _xD83C__xDF33_ _x005F_x0041_</t></is>", "café 🌳 _x0041_"),
        ("xlsx", "<v>7.0</v><is><t>7.</t></is>", "7."),
        ("ods", "<text:ruby>木<text:ruby-text>き</text:ruby-text></text:ruby>", "木"),
        ("ods", "Old\n    oak", "Old oak"),
    ],
)
def test_a_cell_has_only_the_text_that_it_shows(read, kind, cell, text):
    paragraph = f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>"
    xml = xlsx(f'<c t="inlineStr">{cell}</c>') if kind == "xlsx" else ods(paragraph)
    assert read(harbour(kind, lambda _: xml)).cards == [{"name": text}]


def test_a_picture_in_a_cell_is_no_failed_formula(read):
    (fault,) = read(harbour("xlsx", lambda _: xlsx('<c t="e" vm="1"><v>#VALUE!</v></c>'))).faults
    assert "holds a picture" in fault.message
