"""Tables from rows of cells: a spreadsheet's, or those of a table in Markdown."""

import csv
import io
import re

from journal.campaign.tables.table import DICE, RANGE, Row, Table, titled

# A line's number, and its cells.
Cells = tuple[int, list[str]]

_ROLL_HEADING = re.compile(r"(dice |die )?(rolls?|range|die|dice|from|min|low|no\.?|#|number)", re.I)
_RESULT_HEADING = re.compile(r"(result|name|entry|item|text|outcome|description|option|value)s?", re.I)
_UPPER_HEADING = re.compile(r"to|max|high", re.I)


def _is_range(cell: str) -> bool:
    return re.fullmatch(rf"{RANGE}[.:)]?", cell, re.I) is not None


def _is_roll_heading(cell: str) -> bool:
    name, dice = titled(cell)
    return _ROLL_HEADING.fullmatch(name) is not None or (bool(dice) and not name)


def from_grid(header: list[str], body: list[Cells]) -> tuple[str, list[Row]]:
    """The dice that the header names, and the rows. A long table may be folded into columns side by side."""
    body = [(line, cells) for line, cells in body if any(cells)]
    named = [at for at, cell in enumerate(header) if _is_roll_heading(cell)]
    column = next((at for at in [*named, 0] if _holds_ranges(at, body)), None)
    if column is None and named[:1] == [0] and any(cells[0] for _, cells in body) and len(header) > 1:
        column = 0
    dice = next((found[0] for cell in header[column or 0 :][:1] if (found := DICE.search(cell))), "")
    if column is None:
        return dice, [Row("", _joined(header, cells), line) for line, cells in body]
    starts = [at for at, cell in enumerate(header) if column == 0 and cell == header[0] and _holds_ranges(at, body)]
    folds = [slice(start, stop) for start, stop in zip(starts, [*starts[1:], None], strict=False)] or [slice(None)]
    rows = [_row(header[fold], cells[fold], column, line) for fold in folds for line, cells in body if any(cells[fold])]
    return dice, rows


def _holds_ranges(column: int, body: list[Cells]) -> bool:
    cells = [cells[column] for _, cells in body if cells[column:][:1] not in ([], [""])]
    return sum(map(_is_range, cells)) * 2 > len(cells) and any(len(cells) > 1 for _, cells in body)


def _row(header: list[str], cells: list[str], column: int, line: int) -> Row:
    width = 2 if _UPPER_HEADING.fullmatch("".join(header[column + 1 :][:1])) else 1
    written = "-".join(filter(None, cells[column : column + width])).rstrip(".:)")
    labels, texts = (each[:column] + each[column + width :] for each in (header, cells))
    return Row(written, _joined(labels, texts), line)


def _joined(labels: list[str], texts: list[str]) -> str:
    """Cells beyond the header were parted by a comma in the text."""
    last = max(len(labels), 1) - 1
    texts = [*texts[:last], ", ".join(filter(None, texts[last:]))]
    if sum(map(bool, labels)) < 2:
        return ", ".join(filter(None, texts))
    pairs = zip(labels, texts, strict=False)
    return "; ".join(f"{label}: {text}" if label else text for label, text in pairs if text)


def read_csv(text: str, file: str, stem: str) -> list[Table]:
    grid = max((_grid(text, delimiter) for delimiter in ",;\t"), key=_fitness)
    wide = next((at for at, (_, cells) in enumerate(grid) if cells[1:]), len(grid))
    ranged = [at for at, (_, cells) in enumerate(grid) if cells[1:] and any(map(_is_range, cells[:2]))]
    if len(ranged) * 2 > len(grid) - min(ranged, default=0):
        headers = [at for at, (_, cells) in enumerate(grid[: ranged[0]]) if cells[1:] and _is_roll_heading(cells[0])]
        start = headers[-1] + 1 if headers else ranged[0]
    elif _fitness(grid)[1]:
        start = wide + 1
    else:
        grid = [(line, [", ".join(cells)]) for line, cells in grid]
        start = max((at for at, (_, cells) in enumerate(grid[:4], 1) if _heads_list(cells[0], stem)), default=0)
    above = [cells for _, cells in grid[:start]]
    header = above.pop() if above and (above[-1][1:] or not ranged) else []
    dice, rows = from_grid(header, grid[start:])
    (name, own_dice), (title, title_dice) = titled(stem), titled(above[0][0] if above else "")
    return [Table(title or name or stem, file, 1, rows, dice or title_dice or own_dice)] if rows else []


def _heads_list(cell: str, stem: str) -> bool:
    is_own_name = cell.lower() in (stem.lower(), stem.lower().removesuffix("s"))
    return is_own_name or _is_roll_heading(cell) or _RESULT_HEADING.fullmatch(cell) is not None


def _grid(text: str, delimiter: str) -> list[Cells]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    grid = [(reader.line_num, [" ".join(cell.split()) for cell in cells]) for cells in reader]
    grid = [(line, cells) for line, cells in grid if not re.match(r"sep=|# \w|```", "".join(cells[:1]))]
    margin = min((next(at for at, cell in enumerate(cells) if cell) for _, cells in grid if any(cells)), default=0)
    grid = [(line, cells[margin:]) for line, cells in grid if any(cells)]
    is_numbered = sum(_is_range(cells[0]) for _, cells in grid) * 2 >= len(grid)
    # The cell behind a range is its result, even if it is empty.
    return [(line, _trimmed(cells, 2 if is_numbered and _is_range(cells[0]) else 1)) for line, cells in grid]


def _trimmed(cells: list[str], least: int) -> list[str]:
    return cells[: max(least, *(at + 1 for at, cell in enumerate(cells) if cell))]


def _fitness(grid: list[Cells]) -> tuple[int, int]:
    """How many lines a delimiter gives a range, and how many it parts, if it parts nearly all below the first."""
    parted = [at for at, (_, cells) in enumerate(grid) if cells[1:]]
    has_columns = len(parted) > 2 and parted[0] < 4 and len(parted) >= 0.75 * (len(grid) - parted[0])
    return sum(any(map(_is_range, grid[at][1])) for at in parted), len(parted) * has_columns
