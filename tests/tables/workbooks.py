"""Writes small workbooks. In a cell, ~text~ is struck out, and a last > merges it across."""

import io
import re
import zipfile


def workbook(kind, tabs, hidden_rows=(), hidden_columns=(), hidden_tabs=()):
    """`tabs` is the text of one tab, with | between cells, or a mapping of names to such."""
    tabs = {"Cards": tabs} if isinstance(tabs, str) else tabs
    tabs = {name: [row.split("|") for row in text.split("\n")] for name, text in tabs.items()}
    parts = {"xlsx": _xlsx, "ods": _ods}[kind](tabs, hidden_rows, hidden_columns, hidden_tabs)
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return stream.getvalue()


def _is_struck(text):
    return bool(re.fullmatch("~[^~]*~", text))


def _xlsx(tabs, hidden_rows, hidden_columns, hidden_tabs):
    strings = []

    def cell(text):
        if not text:
            return "<c/>"
        parts = [text.strip("~")] if _is_struck(text) else text.rstrip(">").split("~")
        fonts = ["<rPr><strike/></rPr>" if at % 2 else "" for at in range(len(parts))]
        runs = (f"<r>{font}<t>{part}</t></r>" for font, part in zip(fonts, parts, strict=True))
        strings.append(f"<si>{''.join(runs)}</si>")
        return f'<c t="s" s="{_is_struck(text):d}"><v>{len(strings) - 1}</v></c>'

    def sheet(rows):
        xml = "".join(f'<col min="{at}" max="{at}" hidden="1"/>' for at in hidden_columns)
        for at, row in enumerate(rows, 1):
            xml += f'<row hidden="{at in hidden_rows:d}">{"".join(map(cell, row))}</row>'
            xml += f'<mergeCell ref="A{at}:C{at}"/>' * row[0].endswith(">")
        return f"<worksheet>{xml}</worksheet>"

    parts = {f"xl/{at}.xml": sheet(rows) for at, rows in enumerate(tabs.values())}
    kinds = dict.fromkeys(range(len(tabs)), "worksheet") | {"a": "styles", "b": "sharedStrings"}
    links = (f'<l Id="{at}" Type="/{kind}" Target="{at}.xml"/>' for at, kind in kinds.items())
    states = {name: "hidden" if name in hidden_tabs else "visible" for name in tabs}
    names = (f"<sheet name='{n}' id='{at}' state='{states[n]}'/>" for at, n in enumerate(tabs))
    return parts | {
        "xl/_rels/workbook.xml.rels": f"<r>{''.join(links)}</r>",
        "xl/workbook.xml": f"<workbook>{''.join(names)}</workbook>",
        "xl/a.xml": '<s><fonts><font><strike val="0"/></font><font><strike/></font></fonts>'
        '<cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></s>',
        "xl/b.xml": f"<sst>{''.join(strings)}</sst>",
    }


def _ods(tabs, hidden_rows, hidden_columns, hidden_tabs):
    def cell(text):
        more = ' table:number-columns-spanned="3"' * text.endswith(">")
        if _is_struck(text):
            more, text = ' table:style-name="cut"', text.strip("~")
        text = re.sub(
            "~(.*?)~", r'<text:span text:style-name="cut">\1</text:span>', text.rstrip(">")
        )
        return f"<table:table-cell{more}><text:p>{text}</text:p></table:table-cell>"

    def hide(is_hidden):
        return ' table:visibility="collapse"' * is_hidden

    xml = (
        '<style:style style:name="cut">'
        '<style:text-properties style:text-line-through-style="solid"/></style:style>'
        '<style:style style:name="True">'
        '<style:table-properties table:display="false"/></style:style>'
    )
    for name, rows in tabs.items():
        xml += f"<table:table table:name='{name}' table:style-name='{name in hidden_tabs}'>"
        xml += "".join(f"<table:table-column{hide(at in hidden_columns)}/>" for at in range(1, 9))
        for at, row in enumerate(rows, 1):
            cells = "".join(map(cell, row))
            xml += f"<table:table-row{hide(at in hidden_rows)}>{cells}</table:table-row>"
        xml += "</table:table>"
    return {"content.xml": f"<office:spreadsheet>{xml}</office:spreadsheet>"}
