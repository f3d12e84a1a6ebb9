"""The points on which the rule book is unclear, so that no case may rest on them."""

from generators.xiangqi.board import BLACK, KINDS, RED, Side, between, find_general, moved, side_of
from generators.xiangqi.conduct import Span
from generators.xiangqi.threat_facts import Attack


def is_unclear(span: Span) -> bool:
    """Whether such a point could bear on the ruling."""
    points = _has_check_inside_chase, _keeps_up_a_threat, _has_doubtful_pin, _renews_without_a_pin
    return any(point(span, side) for point in points for side in (RED, BLACK))


def pinner(attack: Attack) -> str | None:
    """The kind of the enemy piece that makes the capture illegal, if it is."""
    if attack.is_legal():
        return None
    after = moved(attack.board, attack.capture)
    checks = attack.oracle.checks(after, side_of(attack.board[attack.attacker]))
    return KINDS[after[checks[0][0]]] if checks else "general"


def has_covered_recapture(span: Span) -> bool:
    """Whether a general could recapture, were the point not covered by a second attacker.

    The rule is clear, but programs often miss it, so it is kept out of the cases of other clauses.
    """
    return any(
        is_recapture_covered(attack)
        for ply in span.plies
        for record in ply.records
        for attack in (record.attack, ply.before_the_move(record.attack))
    )


def has_piece_behind_facing(span: Span) -> bool:
    """Whether a general shares a file with the other, and with an own piece not between them.

    Some programs take that piece for a shield. No lesson needs it, so none has it.
    """
    for ply in span.plies:
        board, side = ply.after, -ply.before.side
        own, other = find_general(board, side), find_general(board, -side)
        if own and other and own[0] == other[0]:
            file = [p for p in board if p[0] == own[0] and side_of(board[p]) == side]
            if any(point not in (own, *between((own, other))) for point in file):
                return True
    return False


def is_recapture_covered(attack: Attack) -> bool:
    after = moved(attack.board, attack.capture)
    general = find_general(after, side_of(attack.board[attack.victim]))
    if general is None or not attack.oracle.reaches(after, (general, attack.victim)):
        return False
    return pinner(Attack(attack.oracle, after, general, attack.victim)) not in (None, "general")


def _has_pinned_protector(attack: Attack) -> bool:
    after, defender = moved(attack.board, attack.capture), side_of(attack.board[attack.victim])
    return any(
        attack.oracle.reaches(after, (point, attack.victim))
        and pinner(Attack(attack.oracle, after, point, attack.victim)) in ("rook", "cannon")
        for point, piece in after.items()
        if side_of(piece) == defender and KINDS[piece] != "general"
    )


def _has_doubtful_pin(span: Span, side: Side) -> bool:
    """An attacker is pinned by a horse, or a repeated attacker on only some of its moves."""
    if any(pinner(record.attack) == "horse" for ply in span.of(side) for record in ply.records):
        return True
    by_victim = span.repeated_attacks(side)
    return any(len({r.attack.is_legal() for ply in made for r in ply}) > 1 for made in by_victim)


def _renews_without_a_pin(span: Span, side: Side) -> bool:
    """An indirect chase that would count has a threat that no pin of a protector has made new."""
    if (
        span.chases_directly(side)
        or span.chases_directly(-side)
        or not span.chases_indirectly(side)
    ):
        return False
    new = (record for ply in span.of(side) for record in ply.records if record.is_new)
    return not all(r.is_fresh or _has_pinned_protector(r.attack) for r in new)


def _has_check_inside_chase(span: Span, side: Side) -> bool:
    if not any(ply.checks for ply in span.plies) or any(map(span.checks_throughout, (side, -side))):
        return False
    return bool(span.victims(side, lambda record: True))


def _keeps_up_a_threat(span: Span, side: Side) -> bool:
    """New threats alternate with moves of the attacker along the line of one that stands."""
    for victim in span.start.board:
        made = [
            [
                record.is_new
                for record in ply.records
                if record.victim == victim and record.is_threat
                if record.is_new or record.attacker == ply.mover
            ]
            for ply in span.of(side)
        ]
        if all(made) and len(set(map(any, made))) > 1:
            return True
    return False
