"""Single moves of one piece: boards for each column of its table."""

from collections.abc import Iterator

from generators.graph import STAY, WIN
from generators.sampling import SeededRandom, SeenFeatures
from generators.xiangqi.board import Move, Position, length
from generators.xiangqi.geometry import direction
from generators.xiangqi.oracle import Oracle, Oracles
from generators.xiangqi.piece_features import features
from generators.xiangqi.placement import position_for_move
from generators.xiangqi.question import Question
from generators.xiangqi.sketches import Sketch, closed_sketches, general_sketches, open_sketches
from generators.xiangqi.twins import similar_moves
from generators.xiangqi.variant import STANDARD, VARIANT_FACTS

_CENTRE = (4, 4)


def piece_moves(oracles: Oracles, piece: str) -> Iterator[Question]:
    """A variant other than `standard` is used only for what `standard` cannot show."""
    cover = SeenFeatures()
    causes = oracles[STANDARD].judges.pieces[piece].table.graph.causes
    uses_variant = any(cause.fact in VARIANT_FACTS for cause in causes)
    for variant, oracle in oracles.items():
        rng = SeededRandom(f"{piece} moves {variant.profile} {variant.options}")
        sketches = [] if variant == STANDARD else [*general_sketches(oracle, piece, rng)]
        closed: list[Sketch] = []
        if variant == STANDARD or uses_variant:
            sketches += open_sketches(oracle, piece, rng)
            closed = rng.shuffled(closed_sketches(oracle, piece, rng))
            closed.sort(key=_distance_from_centre)
        yield from _covering(oracle, closed + rng.shuffled(sketches), cover)


def _distance_from_centre(sketch: Sketch) -> tuple[int, ...]:
    """Wrong shapes are tried from one central point where they can be, and so share twins."""
    origin = sketch.move[0]
    return length((origin, _CENTRE)), *origin, length(sketch.move)


def _covering(oracle: Oracle, sketches: list[Sketch], cover: SeenFeatures) -> Iterator[Question]:
    """Refusals go first, so that their twins count towards the legal columns."""
    ruled = [(sketch, oracle.piece_ruling(*sketch)) for sketch in sketches]
    for sketch, ruling in sorted(ruled, key=lambda pair: pair[1].effect != STAY):
        shown = [*features(oracle, sketch, ruling)]
        if ruling.effect != STAY:
            # Twins cite the rule of their refusal, so a legal column needs some cases of its own.
            target = sketch.board.get(sketch.move[1])
            shown += [(ruling.column, direction(sketch.move)), (ruling.column, target)]
        if not cover.lacks(shown) or not (position := position_for_move(oracle, *sketch)):
            continue
        if ruling.effect != STAY:
            yield _legal(oracle, position, sketch.move, ruling.rules)
        elif twin := _twin(oracle, position, sketch.move, ruling.rules[0], cover):
            yield Question(oracle, position, sketch.move)
            yield twin
        else:
            continue
        cover.add(shown)


def _twin(
    oracle: Oracle, position: Position, move: Move, rule: str, cover: SeenFeatures
) -> Question | None:
    for board, other in similar_moves(oracle, position, move):
        ruling = oracle.piece_ruling(board, other)
        if ruling.effect != STAY and (placed := position_for_move(oracle, board, other)):
            # The generals that were added are not what the twin shows.
            bare = {p: piece for p, piece in board.items() if piece not in "Kk" or p in other}
            if oracle.piece_ruling(bare, other) == ruling:
                cover.add(features(oracle, Sketch(bare, other), ruling))
            return _legal(oracle, placed, other, tuple(dict.fromkeys((rule, *ruling.rules))))
    return None


def _legal(oracle: Oracle, position: Position, move: Move, rules: tuple[str, ...]) -> Question:
    wins = oracle.piece_ruling(position.board, move).effect == WIN
    asks = ("position", "result") if wins else ("position",)
    return Question(oracle, position, move, rules, asks)
