"""The facts and the questions of the graph of a Chinese text's script and digits."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from generators.case import Case
from generators.table import Ruling
from generators.word_graph import WordScope
from generators.xiangqi.board import RED, Move, Position, turned_move
from generators.xiangqi.fen import read_fen, read_move, write_fen, write_move
from generators.xiangqi.move_texts import (
    HALF_WIDTH_DIGITS,
    OTHER_PIECES,
    SIMPLIFIED_FORMS,
    TRADITIONAL,
    TRADITIONAL_FORMS,
    WIDE_DIGITS,
    texts,
)
from generators.xiangqi.oracle import Oracle

_CHARACTERS = {
    "has-simplified": SIMPLIFIED_FORMS,
    "has-traditional": TRADITIONAL_FORMS,
    "has-other-piece": "俥傌砲包",
    "has-full-width": WIDE_DIGITS,
    "has-half-width": "123456789",
}
_UNCHANGED = str.maketrans("", "")
_HELLOS = [
    f"{script} {digits}".strip()
    for script in ("", "script=simplified", "script=traditional")
    for digits in ("", "digits=half-width", "digits=full-width")
]
_POSITION = "3k5/9/9/9/9/9/9/1C7/9/R3K4 w"


class ChineseText(NamedTuple):
    text: str
    position: Position
    move: Move


def script_scope(oracle: Oracle) -> WordScope[ChineseText]:
    facts: dict[str, Callable[[str, ChineseText], bool]] = {
        name: partial(_has_any, characters) for name, characters in _CHARACTERS.items()
    }
    return WordScope(facts, _HELLOS, partial(_questions, oracle), _case)


def _has_any(characters: str, _hello: str, asked: ChineseText) -> bool:
    return any(character in characters for character in asked.text)


def _questions(oracle: Oracle) -> Iterator[ChineseText]:
    """Each way of writing has a move of its own. A cannon's step aside is alike in both scripts."""
    red = read_fen(_POSITION)
    for position, digits, moves in (
        (red, _UNCHANGED, "b2a2 a0a1 a0a2 b2c2"),
        (red.turned(), _UNCHANGED, "b2a2 a0a1 a0a2 b2c2"),
        (red.turned(), HALF_WIDTH_DIGITS, "b2f2 a0a3 a0a4 b2g2"),
    ):
        scripts = _UNCHANGED, _UNCHANGED, TRADITIONAL, OTHER_PIECES[position.side]
        for script, red_move in zip(scripts, map(read_move, moves.split()), strict=True):
            move = red_move if position.side == RED else turned_move(red_move)
            if oracle.allows(position, move):
                text = texts(position, move).chinese[0].translate(script).translate(digits)
                yield ChineseText(text, position, move)


def _case(topic: str, asked: ChineseText, ruling: Ruling) -> Case:
    text = {"chinese": json.dumps(asked.text, ensure_ascii=False)}
    fen, move = write_fen(asked.position), write_move(asked.move)
    return Case(topic, ruling.rules[:1], fen, move, {"text": text}, 0)
