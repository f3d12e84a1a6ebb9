"""What the reference is asked while a rule's coverage is counted.

Running a case whole would flatter its rule: checking that a move does not win lists every reply,
and a history plays other pieces' moves. So each case asks only what its rule is about, and never
perft.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from .suite import Case, Variant, variant_of

ENDING_FAMILIES = ("end.", "repetition.")
RULES_ABOUT_THE_PAST = ("history.", "turn.finished", *ENDING_FAMILIES)

Requests = dict[Variant, str]  # lines for `qiref serve`


def requests_of(case: Case) -> Iterator[tuple[str, ...]]:
    fields, expect = case.fields, case.fields["expect"]
    position, history = case.reached, []
    if case.rule.startswith(RULES_ABOUT_THE_PAST) or "undo" in expect:
        position, history = fields["position"], fields.get("history", "").split()

    if "effect" in expect:
        yield "legal", position, " ".join(history) or "-", fields["move"]
    for notation, texts in expect.get("text", {}).items():
        yield "write", position, " ".join(history) or "-", notation, fields["move"]
        for text in [texts] if isinstance(texts, str) else texts:
            yield "read", position, " ".join(history) or "-", notation, text
    if "move" in fields and expect.get("effect") != "stay":
        history.append(fields["move"])
    played = " ".join(history) or "-"

    if "valid" in expect:
        yield "valid", fields["position"]
    for query in ("position", "check"):
        if query in expect:
            yield query, position, played
    for plies in expect.get("undo", {}):
        yield "undo", position, played, plies
    if "moves" in expect and case.rule == "move.list":
        yield "moves", position, played
    if case.rule.startswith(ENDING_FAMILIES) and expect.keys() & {"result", "effect"}:
        yield "result", position, played


def requests_for(cases: Iterable[Case]) -> Requests:
    lines: dict[Variant, list[str]] = defaultdict(list)
    for case in cases:
        lines[variant_of(case)] += ("\t".join(request) + "\n" for request in requests_of(case))
    return {variant: "".join(requests) for variant, requests in lines.items()}
