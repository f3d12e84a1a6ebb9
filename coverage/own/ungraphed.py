"""Places cases in the topics that have no graph, and so no columns, by what they expect."""

from collections.abc import Collection, Iterator

from generators.language import N_

from .placing import BoundaryTest, Placed, boundaries_met, moves_to_the_end, whole_requests
from .result import Fields

_VALIDITY, _PLAY, _NOTATIONS = N_("Validity"), N_("Play"), N_("Notations")


def _invalid(rule: str, text: str) -> BoundaryTest[Fields]:
    return BoundaryTest(rule, _VALIDITY, text, lambda case: case["expect"].get("reason") == rule)


def _undo(name: str, text: str, plies: range) -> BoundaryTest[Fields]:
    return BoundaryTest(
        name, _PLAY, text, lambda c: any(int(n) in plies for n in c["expect"].get("undo", ()))
    )


def _notation(name: str, text: str) -> BoundaryTest[Fields]:
    return BoundaryTest(f"notation.{name}", _NOTATIONS, text, lambda c: name in c["expect"]["text"])


_EITHER_GAME: list[BoundaryTest[Fields]] = [
    BoundaryTest(
        "position.valid", _VALIDITY, N_("a valid position"), lambda c: c["expect"]["valid"] == "yes"
    ),
    _invalid("position.army", N_("a wrong number of pieces")),
]
_HISTORY: list[BoundaryTest[Fields]] = [
    BoundaryTest(
        "history.play",
        _PLAY,
        N_("the position after a move"),
        lambda c: "position" in c["expect"] and moves_to_the_end(c),
    ),
    BoundaryTest(
        "history.refusal",
        _PLAY,
        N_("going on after a refused move"),
        lambda c: "?" in c.get("history", ""),
    ),
    _undo("undo.one", N_("taking back one move"), range(1, 2)),
    _undo("undo.several", N_("taking back several"), range(2, 10_001)),
]

BOUNDARIES: dict[tuple[str, str], list[BoundaryTest[Fields]]] = {
    ("xiangqi", "position"): [
        *_EITHER_GAME,
        _invalid("position.points", N_("a piece where it cannot stand")),
        _invalid("position.facing", N_("the generals face")),
        _invalid("position.check", N_("the wrong side in check")),
    ],
    ("checkers", "position"): [
        *_EITHER_GAME,
        _invalid("position.seats", N_("wrong seats")),
        _invalid("position.corner", N_("a marble in a forbidden corner")),
        _invalid("position.turn", N_("the wrong player to move")),
    ],
    ("xiangqi", "history"): _HISTORY,
    ("checkers", "history"): _HISTORY,
    ("xiangqi", "notation"): [
        _notation("chinese", N_("Chinese notation")),
        _notation("wxf", N_("WXF notation")),
    ],
}
_QUERIES = {"position": ["valid"], "history": ["position", "undo"], "notation": ["write", "read"]}


def place(case: Fields, topics: Collection[str]) -> Iterator[Placed]:
    expect = case["expect"]
    is_about_history = "undo" in expect or "?" in case.get("history", "")
    shown = {
        "position": "valid" in expect,
        "history": is_about_history or ("position" in expect and bool(moves_to_the_end(case))),
        "notation": "text" in expect,
    }
    for topic in filter(shown.get, topics):
        met = boundaries_met(BOUNDARIES[case["game"], topic], case)
        requests = whole_requests(case, "history.play", _QUERIES[topic])
        yield Placed(topic, "", met, requests, topic == "history" and not is_about_history)
