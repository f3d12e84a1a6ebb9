"""The pieces and topics whose coverage can be measured, and the names that users call them."""

import difflib
import unicodedata
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from generators.language import _, language

from ..toolchain import ToolError


class Topic(NamedTuple):
    game: str
    id: str  # the folder of its graph, if it has one
    rules: str  # globs for the rules whose code is counted, with spaces between them
    chinese: str  # its names; the first is shown
    english: str = ""  # other names than the id

    @property
    def name(self) -> str:
        return self.chinese.split()[0] if language() == "zh" else self.id

    @property
    def names(self) -> list[str]:
        return [self.id, *self.english.split(), *self.chinese.split()]

    def has_rule(self, rule: str) -> bool:
        return any(fnmatchcase(rule, pattern) for pattern in self.rules.split())


TOPICS = (
    Topic(
        "xiangqi", "general", "general.step general.palace", "帅 将 帥 將 将帅 帅将 老将", "king"
    ),
    Topic("xiangqi", "advisor", "advisor.*", "仕 士 仕士", "adviser guard"),
    Topic("xiangqi", "elephant", "elephant.*", "相 象 相象", "bishop minister"),
    Topic("xiangqi", "horse", "horse.*", "马 馬 傌", "knight"),
    Topic("xiangqi", "rook", "rook.*", "车 車 俥", "chariot"),
    Topic("xiangqi", "cannon", "cannon.*", "炮 砲 包"),
    Topic("xiangqi", "pawn", "pawn.*", "兵 卒 兵卒", "soldier"),
    Topic(
        "xiangqi",
        "check",
        "check.* general.facing end.checkmate end.stalemate end.general-captured",
        "将军与胜负 将军 將軍 胜负 将死 困毙 照面",
        "end mate checkmate stalemate facing",
    ),
    Topic(
        "xiangqi",
        "repetition",
        "repetition.draw repetition.check end.move-limit end.material",
        "循环与和棋 循环 和棋 长将",
        "draw",
    ),
    Topic("xiangqi", "threat", "repetition.chase", "捉 长捉", "chase"),
    Topic("xiangqi", "position", "position.*", "局面", "validity"),
    Topic("xiangqi", "history", "history.*", "走子与悔棋 悔棋", "undo"),
    Topic("xiangqi", "notation", "notation.*", "记谱"),
    Topic("xiangqi", "algebraic", "algebraic.*", "代数记谱", "san"),
    Topic("checkers", "step", "step.*", "平移"),
    Topic("checkers", "hop", "hop.line hop.over hop.adjacent hop.long", "跳跃 跳", "jump"),
    Topic("checkers", "chain", "hop.chain goal.chain", "连跳"),
    Topic("checkers", "corner", "corner.* goal.leave", "营地", "goal"),
    Topic(
        "checkers",
        "turn",
        "turn.order turn.pass move.return end.over end.turn-limit",
        "轮流走棋 轮流",
    ),
    Topic(
        "checkers",
        "win",
        "end.win end.filled end.ranks turn.finished",
        "胜负与名次 胜负 名次",
        "end",
    ),
    Topic("checkers", "position", "position.*", "局面", "validity"),
    Topic("checkers", "history", "history.*", "走子与悔棋 悔棋", "undo"),
)


def topics_named(name: str, game: str = "") -> list[Topic]:
    """One of each game that has the name. Raises ToolError if there is none."""
    known = [topic for topic in TOPICS if game in ("", topic.game)]
    word = unicodedata.normalize("NFKC", name).strip().casefold()
    if found := [topic for topic in known if word in topic.names]:
        return found
    if near := difflib.get_close_matches(word, [n for t in known for n in t.names], 1, 0.7):
        message = _("'{name}' is no piece or topic; did you mean '{near}'?")
        raise ToolError(message.format(name=name, near=near[0]))
    message = _("'{name}' is no piece or topic; try {known}")
    raise ToolError(message.format(name=name, known=names_text(known)))


def is_topic_name(name: str) -> bool:
    return any(name.casefold() in topic.names for topic in TOPICS)


def names_text(topics: Sequence[Topic]) -> str:
    return listed(list(dict.fromkeys(topic.name for topic in topics)))


def listed(items: Sequence[str], most: int = 100) -> str:
    """The first `most` of the items, in the punctuation of the user's language."""
    shown = [*items[:most], *["…"] * (len(items) > most)]
    return ("、" if language() == "zh" else ", ").join(shown)
