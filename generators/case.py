"""A generated case, and its line in a case file."""

import hashlib
import json
import re
from dataclasses import dataclass

from generators.graph import STAY

Expected = str | dict[str, str]

_PLAIN = re.compile(r"[A-Za-z0-9.][A-Za-z0-9 ./'-]*")


@dataclass(frozen=True, slots=True)
class Case:
    """Empty text, options and profile are absent keys. `pieces` only ranks examples."""

    topic: str
    rules: tuple[str, ...]
    position: str
    move: str
    expect: dict[str, Expected]
    pieces: int
    column: str = ""
    profile: str = ""
    options: tuple[tuple[str, str], ...] = ()
    about: str = ""
    history: str = ""
    depends: tuple[tuple[str, str], ...] = ()

    @property
    def id(self) -> str:
        """Depends on the topic, the first rule and the question, but not on the answer."""
        return self.long_id[:-8]

    @property
    def long_id(self) -> str:
        """The id with twice the digits, for sets so large that the short ones would collide."""
        asked = [key for key in self.expect if key != "reason"]
        question = (self.rules[0], self.profile, self.options, self.position, self.move, asked)
        digest = hashlib.sha256((repr(question) + self.history).encode()).hexdigest()
        return f"{self.topic}-{self.rules[0].partition('.')[2]}-{digest[:16]}"

    @property
    def breaks_several_rules(self) -> bool:
        return self.expect.get("effect") == STAY and "reason" not in self.expect

    def line(self, case_id: str) -> str:
        """The case as one item of a `cases` list."""
        fields = {
            "id": _scalar(case_id),
            "rules": f"[{', '.join(self.rules)}]",
            "column": self.column and _scalar(self.column),
            "about": self.about and _scalar(self.about),
            "profile": self.profile,
            "options": _flow_map(dict(self.options)) if self.options else "",
            "position": self.position and _scalar(self.position),
            "history": self.history and _scalar(self.history),
            "move": self.move and _scalar(self.move),
            "expect": _flow_map({key: _value(value) for key, value in self.expect.items()}),
            "depends": _flow_map(dict(self.depends)) if self.depends else "",
        }
        return f"  - {_flow_map(fields)}\n"


def file_head(game: str, origin: str) -> str:
    """What stands before the first case's line."""
    return f"# Generated from {origin}. Do not edit: see docs/graphs.md.\ngame: {game}\ncases:\n"


def _value(value: Expected) -> str:
    return _scalar(value) if isinstance(value, str) else _flow_map(value)


def _scalar(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def _flow_map(fields: dict[str, str]) -> str:
    return "{" + ", ".join([f"{key}: {value}" for key, value in fields.items() if value]) + "}"
