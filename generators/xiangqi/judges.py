"""The pieces' graphs and the graph across pieces, bound to their facts."""

from collections.abc import Mapping
from dataclasses import dataclass

from generators.errors import GraphError
from generators.graph import INHERITED, STAY
from generators.judge import DecisionNode, Judge
from generators.language import _
from generators.table import Ruling, Table
from generators.xiangqi.across_facts import PlayedMove, find_across_fact
from generators.xiangqi.board import KINDS, LETTERS
from generators.xiangqi.piece_facts import PieceMove, find_piece_fact

ACROSS = "across"

# The folder of each scope's default graph.
TOPICS = {**{kind: kind for kind in LETTERS}, ACROSS: "check"}


@dataclass(frozen=True)
class Judges:
    """`pieces` is keyed by letter, for both sides."""

    pieces: dict[str, Judge[PieceMove]]
    across: Judge[PlayedMove]


def is_legal(ruling: Ruling) -> bool:
    return ruling.effect != STAY


def bind(tables: Mapping[str, Table]) -> Judges:
    """`tables` has one table per scope. Raises GraphError for a graph that the oracle can't use."""
    by_kind = {kind: Judge(tables[kind], find_piece_fact) for kind in LETTERS}
    for kind in LETTERS:
        for effect in tables[kind].graph.effects:
            if INHERITED in effect.rules:
                raise GraphError(effect.place, _("a piece's graph has no rule to inherit"))
    across = Judge(tables[ACROSS], find_across_fact)
    _refuse_endless_lookahead(across)
    return Judges({piece: by_kind[kind] for piece, kind in KINDS.items()}, across)


def _refuse_endless_lookahead(across: Judge[PlayedMove]) -> None:
    """`reply-exists` asks which moves are legal, so legality must not depend on it."""
    graph = across.table.graph
    unknown = (None,) * len(graph.causes)
    trees = [across.pruned_tree(unknown, is_legal, False)]
    for tree in trees:
        if isinstance(tree, DecisionNode):
            trees += [tree.if_true, tree.if_false]
            for cause, fact in zip(graph.causes, across.facts, strict=True):
                if cause.fact == "reply-exists" and fact.holds is tree.holds:
                    raise GraphError(cause.place, _("reply-exists may not decide what is legal"))
