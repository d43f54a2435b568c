"""Giving tables new names, so that the references between them still lead somewhere."""

import re
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from crossways.tables.table import Table, name_key

LINK = re.compile(r"\[\[([^\[\]|]++)(\|[^\[\]]*+)?\]\]")


def renamed(tables: Iterable[Table], names: Mapping[str, str]) -> list[Table]:
    """`names` gives the new name for each old one."""
    new = {name_key(old): name for old, name in names.items() if name != old}

    def follow(link: re.Match[str]) -> str:
        name = new.get(name_key(link[1]))
        return f"[[{name}{link[2] or ''}]]" if name else link[0]

    def rename(table: Table) -> Table:
        rows = tuple(replace(row, text=LINK.sub(follow, row.text)) for row in table.rows)
        return replace(table, name=new.get(name_key(table.name), table.name), rows=rows)

    return list(map(rename, tables) if new else tables)
