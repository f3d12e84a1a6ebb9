"""The options of the one profile."""

import re
from typing import NamedTuple

from generators.language import _

# The first value is the default.
OPTIONS = {
    "corners": ("open", "pass", "closed"),
    "jumps": ("adjacent", "long"),
    "win": ("own", "filled"),
    "leave-goal": ("yes", "no", "never"),
    "finish": ("first", "all"),
    "marbles": ("10", "15"),
    "unused-corners": ("same", "open"),
    "turn-limit": ("none",),  # or any number
}
SETTINGS = [f"{name}={value}" for name, values in OPTIONS.items() for value in values]


class Variant(NamedTuple):
    """The options that are not at their default, in the order of OPTIONS."""

    options: tuple[tuple[str, str], ...] = ()

    def has(self, setting: str) -> bool:
        """leave-goal=never forbids all that leave-goal=no does, and so counts as that too."""
        name, value = setting.split("=")
        chosen = dict(self.options).get(name, OPTIONS[name][0])
        return chosen == value or (setting, chosen) == ("leave-goal=no", "never")

    def is_out_of_turns(self, turns_played: int) -> bool:
        limit = dict(self.options).get("turn-limit")
        return limit is not None and turns_played >= int(limit)

    def with_options(self, *settings: str) -> "Variant":
        """This variant with some `name=value` changed. Raises ValueError for an unknown one."""
        chosen = dict(self.options)
        for setting in settings:
            if setting not in SETTINGS and not re.fullmatch("turn-limit=[1-9][0-9]*", setting):
                cause = _("unknown option '{setting}'; try {known}")
                raise ValueError(cause.format(setting=setting, known=", ".join(SETTINGS)))
            name, value = setting.split("=")
            chosen[name] = value
        changed = [
            name for name, known in OPTIONS.items() if chosen.get(name) not in (None, known[0])
        ]
        return Variant(tuple((name, chosen[name]) for name in changed))

    def __str__(self) -> str:
        return " ".join(map("=".join, self.options)) or "standard"


def read_variant(text: str) -> Variant:
    """Reads what `str` writes. Raises ValueError."""
    return STANDARD.with_options(*(word for word in text.split() if word != "standard"))


STANDARD = Variant()
PASS_CORNERS = STANDARD.with_options("corners=pass")
CLOSED = STANDARD.with_options("corners=closed")
LONG = STANDARD.with_options("jumps=long")
FILLED = STANDARD.with_options("win=filled")
STAY_IN_GOAL = STANDARD.with_options("leave-goal=no")
RANKS = STANDARD.with_options("finish=all")
FIFTEEN = STANDARD.with_options("marbles=15")
HELD_BY_GOAL = STANDARD.with_options("leave-goal=never")
