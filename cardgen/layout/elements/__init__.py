"""The built-in kinds of element."""

from cardgen.layout.elements import cells, flow, group, pictures, qr, shapes, text

BUILT_IN = {
    kind.name: kind
    for kind in (
        shapes.RECT,
        shapes.ELLIPSE,
        shapes.LINE,
        shapes.POLYGON,
        shapes.PATH,
        text.TEXT,
        pictures.ICON,
        pictures.IMAGE,
        qr.QR,
        group.GROUP,
        group.SLOT,
        flow.ROW,
        flow.COLUMN,
        flow.GRID,
        cells.CELLS,
        cells.TRACK,
    )
}
