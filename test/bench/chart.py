"""A bar chart of the direct calls, as SVG."""

from xml.sax.saxutils import escape

from bench.report import time
from bench.results import Table, Timing, is_ours

WIDTH = 860
PANEL_WIDTH = 430
LABEL_WIDTH = 135
LONGEST_BAR = 225
ROW_HEIGHT = 19
OUR_COLOURS = ("#0b5cad", "#6fa8dc")
PEER_COLOUR = "#a3a9b1"


def text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {attributes}>{escape(words)}</text>'


def panel(operation: str, row: dict[str, Timing], x: int, y: int) -> list[str]:
    """Each operation has its own scale, since their times differ twentyfold."""
    scale = LONGEST_BAR / max(timing.microseconds for timing in row.values())
    shapes = [text(x + LABEL_WIDTH, y, operation, 'font-weight="bold" font-size="13"')]
    for index, (name, timing) in enumerate(row.items()):
        top, left = y + 7 + index * ROW_HEIGHT, x + LABEL_WIDTH
        length = scale * timing.microseconds
        colour = OUR_COLOURS[index] if is_ours(name) else PEER_COLOUR
        shapes += [
            text(left - 7, top + 12, name, 'text-anchor="end"'),
            f'<rect x="{left}" y="{top}" width="{length:.1f}" height="15" fill="{colour}"/>',
            text(left + length + 5, top + 12, time(timing.microseconds)),
        ]
    return shapes


def draw(table: Table) -> str:
    """SM2 and P-256 on the right, and the others on the left."""
    title = "Microseconds for one request, below EVP (shorter is faster)"
    shapes = [text(WIDTH / 2, 26, title, 'text-anchor="middle" font-size="16"')]
    panel_height = 36 + ROW_HEIGHT * max(map(len, table.values()))
    tops = [60, 60]
    for operation, row in table.items():
        column = int(operation.startswith(("sm2", "p256")))
        shapes += panel(operation, row, column * PANEL_WIDTH + 10, tops[column])
        tops[column] += panel_height
    height = max(tops) - 15
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
            f'viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="12">',
            f"<title>{title}</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            *shapes,
            "</svg>\n",
        ]
    )
