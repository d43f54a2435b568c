"""Random tables: their shape, and rolling on one. Reading them is in `crossways.tables.readers`."""

from crossways.tables.rolling import Drawn, roll_table
from crossways.tables.table import Row, Table, name_key
from crossways.tables.writing import write_table

__all__ = ["Drawn", "Row", "Table", "name_key", "roll_table", "write_table"]
