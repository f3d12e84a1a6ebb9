"""The points on which the rule book is unclear, which the search avoids: docs/tournament.md."""

from generators.xiangqi.board import BLACK, RED, Side
from generators.xiangqi.conduct import Span
from generators.xiangqi.threat_facts import Attack


def is_unclear(span: Span) -> bool:
    """Whether such a point could bear on the ruling."""
    points = _has_check_inside_chase, _keeps_up_a_threat, _has_doubtful_pin, _renews_without_a_pin
    return any(point(span, side) for point in points for side in (RED, BLACK))


def _has_pinned_protector(attack: Attack) -> bool:
    answers = (answer for answer in attack.recaptures() if answer.kinds[0] != "general")
    return any(answer.pinner() in ("rook", "cannon") for answer in answers)


def _has_doubtful_pin(span: Span, side: Side) -> bool:
    """An attacker is pinned by a horse, or a repeated attacker on only some of its moves."""
    if any(record.attack.pinner() == "horse" for ply in span.of(side) for record in ply.records):
        return True
    by_victim = span.repeated_attacks(side)
    return any(len({r.attack.is_legal() for ply in made for r in ply}) > 1 for made in by_victim)


def _renews_without_a_pin(span: Span, side: Side) -> bool:
    """An indirect chase that would count has a threat that no pin of a protector has made new."""
    if any(map(span.chases_directly, (RED, BLACK))) or not span.chases_indirectly(side):
        return False
    new = (record for ply in span.of(side) for record in ply.records if record.is_new)
    return not all(r.is_fresh or _has_pinned_protector(r.attack) for r in new)


def _has_check_inside_chase(span: Span, side: Side) -> bool:
    if not any(ply.checks for ply in span.plies) or any(map(span.checks_throughout, (side, -side))):
        return False
    return bool(span.victims(side, lambda record: True))


def _keeps_up_a_threat(span: Span, side: Side) -> bool:
    """New threats alternate with moves of the attacker along the line of one that stands."""
    movers = [ply.mover for ply in span.of(side)]
    for by_ply in span.victims(side, lambda record: record.is_threat).values():
        made = [
            [r.is_new for r in records if r.is_new or r.attacker == mover]
            for mover, records in zip(movers, by_ply, strict=True)
        ]
        if all(made) and len(set(map(any, made))) > 1:
            return True
    return False
