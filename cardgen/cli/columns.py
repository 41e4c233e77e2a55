"""Text in columns, as wide as a terminal draws it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence


def text_width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def aligned(columns: Sequence[Sequence[str]], right: Sequence[bool], gap: int) -> Iterator[str]:
    """The rows. `right` says of each column whether it is set to the right."""
    padded = []
    for cells, is_right in zip(columns, right, strict=True):
        width = max(map(text_width, cells))
        pads = [" " * (width - text_width(cell)) for cell in cells]
        padded.append([p + c if is_right else c + p for p, c in zip(pads, cells, strict=True)])
    return ((" " * gap).join(row).rstrip() for row in zip(*padded, strict=True))
