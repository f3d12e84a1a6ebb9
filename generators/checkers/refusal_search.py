"""Chooses refused moves, and for each what to ask next so that any trace of it shows."""

from collections.abc import Hashable, Iterable, Iterator
from enum import Enum, auto

from generators.attempts import with_attempt
from generators.checkers.oracle import Oracle
from generators.checkers.position import EMPTY, Move, State, opening
from generators.checkers.question import Question
from generators.checkers.refusal import RefusalQuestion
from generators.checkers.star import HOLES, is_even, middle, neighbours
from generators.graph import STAY
from generators.sampling import SeenFeatures

_RARE_OPTIONS = ("marbles=15", "unused-corners=open", "leave-goal=never")


class _Sequel(Enum):
    """What is asked after the attempt."""

    SAME_MARBLE = auto()  # It moves from its old hole, so the turn has not passed either.
    STATE = auto()
    OCCUPANT_MOVES = auto()  # The marble on the destination is still there.
    NO_MARBLE_LEFT = auto()  # Nothing can move from the last empty hole of the path.


def find_refusals(questions: Iterable[Question]) -> list[str]:
    """Of the questions whose move breaks one rule, the first and shortest to show each feature."""
    seen, lines = SeenFeatures(), []
    for question in sorted(questions, key=_simplicity):
        oracle, start, attempt, history = *question[:3], question.history
        states = oracle.replay(start, history)
        if attempt is None or states is None or not all(hole in HOLES for hole in attempt):
            continue
        effect, rules, _ = oracle.verdict(states[-1], attempt)
        if effect != STAY or len(rules) > 1:
            continue
        for sequel, moves in _sequels(oracle, states[-1], attempt):
            if seen.take(_features(question, states[-1], attempt, rules[0], sequel)):
                plies = with_attempt(history, attempt, moves[:-1])
                move = moves[-1] if moves else None
                lines.append(RefusalQuestion(oracle.variant, start, plies, move).line())
    return lines


def _simplicity(question: Question) -> tuple[int, ...]:
    variant = question.oracle.variant
    is_rare = any(map(variant.has, _RARE_OPTIONS)) or not variant.has("turn-limit=none")
    return is_rare, len(variant.options), len(question.history)


def _features(
    question: Question, state: State, attempt: Move, rule: str, sequel: _Sequel
) -> list[Hashable]:
    """Corners 1 and 4 get them all, since many programs seat no others."""
    mover, is_opening = (
        state.position.mover,
        question.position == opening("14", question.oracle.variant),
    )
    if mover not in "14":
        return [(mover, sequel)]
    if is_opening and question.oracle.variant.has("marbles=15"):
        return [("fifteen", mover, sequel), ("fifteen", mover, rule)]
    form = _form(question.oracle, state, attempt)
    features: list[Hashable] = [(is_opening, mover, rule), (is_opening, mover, form, sequel)]
    if sequel is _Sequel.SAME_MARBLE:
        features.append((is_opening, mover, rule, form))
    return features


def _form(oracle: Oracle, state: State, attempt: Move) -> str:
    if len(attempt) > 2:
        return "last hop" if oracle.verdict(state, attempt[:-1]).effect != STAY else "path"
    if not attempt or not is_even(*attempt):
        return "step" if attempt else "pass"
    return "ends of a chain" if middle(*attempt) is None else "hop"


def _sequels(
    oracle: Oracle, state: State, attempt: Move
) -> Iterator[tuple[_Sequel, tuple[Move, ...]]]:
    """The moves for each sequel that the position allows. All but the last are legal."""
    board, legal = state.position.board, oracle.moves(state)
    legal.sort(key=lambda move: move[:1] != attempt[:1])
    if legal:
        yield _Sequel.SAME_MARBLE, (legal[0],)
    yield _Sequel.STATE, ()
    if not legal or not attempt:
        return
    if board[attempt[-1]] != EMPTY and attempt[-1] != attempt[0]:
        replies = oracle.moves(oracle.after(state, legal[0]))
        games = [*((move,) for move in legal), *((legal[0], reply) for reply in replies)]
        moved = [game for game in games if game[-1][:1] == attempt[-1:]]
        yield from ((_Sequel.OCCUPANT_MOVES, game) for game in moved[:1])
    for landing in [hole for hole in attempt if board[hole] == EMPTY][-1:]:
        steps = [(landing, hole) for hole in neighbours(landing) if board[hole] == EMPTY]
        yield from ((_Sequel.NO_MARBLE_LEFT, (step,)) for step in steps[:1])
