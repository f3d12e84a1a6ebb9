"""What the generator needs from a game."""

from collections.abc import Iterator
from typing import Protocol

from generators.case import Case
from generators.table import Column, Table


class Game(Protocol):
    """Made from all the tables of one game; a fault in them is a GraphError."""

    def cases(self, table: Table) -> Iterator[Case]:
        """The cases to commit for a table's topic, in a repeatable order. Some may repeat."""

    def why_no_board(self, table: Table, column: Column) -> str:
        """Why none of those cases exemplifies the column."""

    def exhaustive(self, shard: int, shards: int) -> Iterator[Case]:
        """Part `shard`, from 0, of the set that is too large to commit. No case repeats."""
