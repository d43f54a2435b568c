"""A spreadsheet's text into rows of cells, whatever separates them."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from crossways.errors import BadInput

SEPARATORS = "\t|;,"
_SAMPLE_ROWS = 200
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[ \t]*(?=\n)', re.IGNORECASE)
_RULE = re.compile(r":?-+:?")


def read_rows(
    text: str, separator: str | None = None, first_line: int = 1
) -> list[tuple[int, list[str]]]:
    """Each row that holds anything, as its first line's number and its trimmed cells."""
    if hint := _EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], hint[1] if hint[1] in SEPARATORS else separator
    separator = separator or max(SEPARATORS, key=lambda each: _evenness(text, each))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line = [], first_line
    try:
        for cells in reader:
            if reader.line_num + first_line - 1 > line:
                _check_quotes(cells, line, separator)
            cells = [cell.strip() for cell in cells]
            if any(cells):
                rows.append((line, cells))
            line = reader.line_num + first_line
    except csv.Error as error:
        raise BadInput(
            f"Line {line} cannot be read as a row ({error}). Check its quotation marks."
        ) from error
    return _without_frame(rows) if separator == "|" else rows


def _check_quotes(cells: list[str], line: int, separator: str) -> None:
    """A quote left open swallows the rows below it, separators, last line end and all."""
    if any(
        cell.endswith("\n") and separator in cell.partition("\n")[2] and cell is cells[-1]
        for cell in cells
    ):
        raise BadInput(f'Line {line} opens a quotation mark (") that is never closed. Close it.')


def _evenness(text: str, separator: str) -> tuple[int, int]:
    """How many rows this separator cuts into the same number of cells, and into how many."""
    reader = csv.reader(io.StringIO(text[:200_000]), delimiter=separator, skipinitialspace=True)
    try:
        widths = Counter(len(cells) for cells in islice(reader, _SAMPLE_ROWS) if len(cells) > 1)
    except csv.Error:
        return 0, 0
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _without_frame(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """Drop a Markdown table's outer pipes and the rule under its header."""
    if all(not cells[0] for _, cells in rows if len(cells) > 1):
        rows = [
            (line, cells[1 : None if cells[-1] else -1] if len(cells) > 1 else cells)
            for line, cells in rows
        ]
    return [row for row in rows if not all(_RULE.fullmatch(cell) for cell in row[1])]
