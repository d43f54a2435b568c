"""A table as Markdown that a player can edit, and that reads back as the same table."""

from crossways.tables.table import Table


def write_table(table: Table) -> str:
    from crossways.tables.markup import as_cell  # Rolling has no need of it.
    from crossways.tables.readers.titles import split_title

    header = table.dice if split_title(table.dice) == (table.dice, "") else f"dice: {table.dice}"
    title = as_cell(table.name).replace("#", r"\#")
    lines = [f"## {title}", "", f"| {header} | Result |", "|---|---|"]
    lines += [f"| {row.span} | {as_cell(row.text)} |" for row in table.rows]
    if table.anchor:
        note, _, block = table.anchor.rpartition("#")
        lines.append(f"{block} in [[{note}]]" if note else block)
    return "\n".join(lines) + "\n"
