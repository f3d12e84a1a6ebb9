"""A question, and the case that the oracle makes of it."""

from collections.abc import Sequence
from typing import NamedTuple

from generators.case import Case, Expected
from generators.checkers.oracle import Oracle, marble_scope
from generators.checkers.position import EMPTY, Move, Position, State, write_move
from generators.checkers.star import HOLES
from generators.checkers.validity import broken_rule
from generators.graph import STAY, WIN
from generators.table import Ruling

# These rules say where others apply, and refuse no move themselves.
_DEFINITIONS = ("corner.unused", "corner.fifteen")


class Question(NamedTuple):
    """It holds no expected value, and its history is legal.

    A legal move cites `rules` if there are any; otherwise the case cites the verdict's, after
    any of `rules` that is a definition. `asks` has the keys of `expect` besides the move's
    effect and reason.
    """

    oracle: Oracle
    position: Position
    move: Move | None = None
    rules: tuple[str, ...] = ()
    asks: tuple[str, ...] = ()
    history: tuple[Move, ...] = ()
    about: str = ""


def answer(topic: str, question: Question, scope: str = "") -> Case:
    """The case, with every expected value from the oracle, and its column in the scope's table."""
    oracle, position, move, rules, asks, history, about = question
    states = [oracle.start(position)]
    for played in history:
        states.append(oracle.after(states[-1], played))
    expect: dict[str, Expected] = {}
    column = ""
    if move is not None:
        verdict = oracle.verdict(states[-1], move)
        ruling = ruling_in(scope, oracle, states[-1], move, verdict) if scope else None
        column = ruling.column if ruling else ""
        if verdict.effect == STAY:
            rules = (*(rule for rule in rules if rule in _DEFINITIONS), *verdict.rules)
        else:
            rules = rules or (ruling or verdict).rules[:1]
        expect["effect"] = verdict.effect
        # Where several rules are broken, a program may fairly name any of them.
        if verdict.effect == WIN or (verdict.effect == STAY and len(verdict.rules) == 1):
            expect["reason"] = verdict.rules[0]
        if verdict.effect != STAY:
            states.append(oracle.after(states[-1], move))
    for key in asks:
        expect = _expected(oracle, states, key) | expect
    return Case(
        topic=topic,
        rules=rules,
        position=str(position),
        move="" if move is None else write_move(move),
        expect=dict(sorted(expect.items(), key=lambda pair: _KEYS.index(pair[0]))),
        pieces=len(HOLES) - position.board.count(EMPTY),
        column=column,
        options=oracle.variant.options,
        about=about,
        history=" ".join(map(write_move, history)),
        depends=() if oracle.variant.has("turn-limit=none") else (("turn-limit", "idle"),),
    )


def ruling_in(
    scope: str, oracle: Oracle, state: State, move: Move, verdict: Ruling
) -> Ruling | None:
    """What the scope's graph says of the move, or None if the verdict differs from that."""
    board, _, mover = state.position
    if scope == "turn":
        return verdict
    if not move or not all(hole in HOLES for hole in move) or board[move[0]] != mover:
        return None
    if scope == "win":
        ruling = oracle.win_ruling(state, move)
    elif scope in ("corner", marble_scope(move)) or (scope == "hop" and len(move) == 2):
        ruling = oracle.marble_ruling(state.position, move, scope)
    else:
        return None
    has_same_reason = verdict.effect != STAY or ruling.rules[0] == verdict.rules[0]
    return ruling if ruling.effect == verdict.effect and has_same_reason else None


_KEYS = ("effect", "valid", "result", "reason", "position", "moves", "undo")


def _expected(oracle: Oracle, states: Sequence[State], key: str) -> dict[str, Expected]:
    state, plies = states[-1], len(states) - 1
    match key:
        case "position":
            return {key: str(state.position)}
        case "moves":
            return {key: " ".join(map(write_move, oracle.moves(state)))}
        case "result" if state.ending:
            return {key: state.ending.result, "reason": state.ending.rule}
        case "result":
            return {key: "ongoing"}
        case "undo":
            counts = sorted({1, min(2, plies), plies})
            return {key: {str(count): str(states[plies - count].position) for count in counts}}
        case "valid":
            broken = broken_rule(oracle, states[0].position)
            return {key: "no", "reason": broken} if broken else {key: "yes"}
    raise KeyError(key)
