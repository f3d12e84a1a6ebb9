"""The features of a repetition, as sentences. They guide the search and decide no result."""

from collections.abc import Iterator

from generators.xiangqi.arbiter import CHECK, DRAW, deciding_attack
from generators.xiangqi.board import (
    FILES,
    KINDS,
    RANKS,
    Board,
    Point,
    Side,
    find_general,
    moved,
    rank_for,
    side_of,
)
from generators.xiangqi.conduct import CHASE, AttackRecord, Ply, Span
from generators.xiangqi.threat_facts import Attack

Feature = tuple[str, str]  # The rule that it is about, and a sentence.

_DEFENSIVE_KINDS = ("advisor", "elephant")
_PERMITTED = "permitted moves"
_COVERED = "The general is a false protector: a second attacker covers the point."


def conduct(span: Span, side: Side) -> str:
    if span.checks_throughout(side):
        return "perpetual check"
    if span.chases_directly(side):
        return "a direct chase"
    return "an indirect chase" if span.chases_indirectly(side) else _PERMITTED


def move_class(ply: Ply) -> str:
    if ply.checks:
        return "check"
    if any(record.is_new for record in ply.records):
        return "chase" if any(record.is_direct for record in ply.records) else "indirect chase"
    return "idle"


def threat_features(span: Span) -> Iterator[Feature]:
    """For a span whose result hangs on one clause of what a threat is."""
    side, record = span.start.side, deciding_attack(span)
    is_one_sided = not span.repeated_attacks(-side) and conduct(span, -side) == _PERMITTED
    if record is None or not is_one_sided:
        return
    attack, (attacker, victim) = record.attack, record.attack.kinds
    if victim == "general":
        yield CHECK, f"The {attacker} checks."
        return
    [attacks] = span.repeated_attacks(side)
    records = [each for [each] in attacks]
    others = [r for ply in span.of(side) for r in ply.records if r.is_threat and r not in records]
    exemptions = {exemption for each in records for exemption in _exemptions(each)}
    exempt = {each.attack.kinds for each in records if not each.is_threat}
    if others or len(exemptions) > 1 or len(exempt) > 1 or any(ply.checks for ply in span.plies):
        return
    sentences = list(apparent_exemptions(attack))
    if _has_covered_recapture(span):
        is_plain = not exemptions and not any(any(each.attack.protectors()) for each in records)
        sentences = [_COVERED] if is_plain and _is_recapture_covered(attack) else []
    elif exemptions:
        sentences = list(_exemption_sentences(attack, exemptions.pop()))
        if any(each.is_threat for each in records):
            other = _exemptions(record)[0]
            sentences += [f"Only one attack in two is a threat: the other {other}."]
    elif any(attack.protectors()):
        if all(any(each.attack.protectors()) for each in records) or attacker in _DEFENSIVE_KINDS:
            sentences = [f"The {attacker} chases a protected {victim}."]
    else:
        sentences += _plain_chases(span, records)
    yield from ((CHASE, sentence) for sentence in sentences)


def _exemptions(record: AttackRecord) -> list[str]:
    attack, (attacker, victim) = record.attack, record.attack.kinds
    if record.is_threat:
        return []
    holds = {
        "is by a general or pawn": attacker in ("general", "pawn"),
        "is on a pawn at home": attack.is_on_pawn_at_home(),
        "is by a pinned piece": not attack.is_legal(),
        "offers an exchange": attacker == victim and attack.victim_takes_first(),
        "is on a protected piece": any(attack.protectors()),
    }
    return [exemption for exemption, is_true in holds.items() if is_true]


def _exemption_sentences(attack: Attack, exemption: str) -> Iterator[str]:
    (attacker, victim), board = attack.kinds, attack.board
    match exemption:
        case "is by a general or pawn":
            yield f"The {attacker} may chase a {'rook' if victim == 'rook' else 'lesser piece'}."
        case "is on a pawn at home":
            yield f"The {attacker} may chase a pawn before the river."
            if rank_for(side_of(board[attack.victim]), attack.victim) == 4:
                yield "A pawn on its own bank has not crossed the river."
        case "is by a pinned piece":
            yield f"The {attacker} is pinned, so it threatens nothing."
            yield f"The attacker is pinned by the enemy {attack.pinner()}."
        case "offers an exchange":
            yield f"The {attacker} offers an exchange."
        case _:
            yield f"The {attacker} may attack a protected {victim}."
            [protector, *more] = attack.protectors()
            if not more:
                yield f"The victim's {KINDS[board[protector]]} protects it."
                if not _seems_to_protect(attack, protector):
                    yield f"The {KINDS[board[protector]]} protects once the attacker has moved."
                if protector in _behind_general(board, side_of(board[protector])):
                    yield "A protector behind its general is no shield, and may recapture."
                if _is_corner(protector):
                    yield "The protector stands in a corner."


def apparent_exemptions(attack: Attack) -> Iterator[str]:
    """What might seem to make the attack no threat, if it is one."""
    oracle, board, (attacker, victim) = attack.oracle, attack.board, attack.kinds
    if attacker == victim:
        answer = Attack(oracle, board, attack.victim, attack.attacker)
        if oracle.reaches(board, answer.capture):
            yield f"No exchange is offered: the other {victim} is pinned."
        else:
            yield f"No exchange is offered: the other {victim} is blocked."
    elif attack.victim_takes_first():
        yield f"The {victim} could take the {attacker}, but that is no exchange of like pieces."
    after = moved(board, attack.capture)
    for point, piece in after.items():
        if side_of(piece) == side_of(board[attack.victim]) and not any(attack.protectors()):
            if oracle.reaches(after, (point, attack.victim)):
                enemy = Attack(oracle, after, point, attack.victim).pinner()
                yield f"The {KINDS[piece]} is a false protector: it may not recapture."
                yield f"A recapture would expose the general to the {enemy}."
                is_shield = enemy == "general" and piece not in "Kk"
                if is_shield and _behind_general(after, side_of(piece)):
                    yield "The only shield may not recapture, whatever stands behind its general."
            elif _seems_to_protect(attack, point):
                yield f"The {KINDS[piece]} is a false protector: the capture changes its screen."


def _plain_chases(span: Span, records: list[AttackRecord]) -> Iterator[str]:
    attack, (attacker, victim) = records[0].attack, records[0].attack.kinds
    plies = span.of(span.start.side)
    if len({record.attacker for record in records}) > 1:
        yield "Two pieces take turns to chase one victim."
    if all(ply.mover != record.attacker for ply, record in zip(plies, records, strict=True)):
        mover = KINDS[span.start.board[plies[0].mover]]
        if mover in ("general", "pawn"):
            yield f"The {mover}'s moves make the threats of the {attacker}."
        yield f"The {mover}'s moves make another piece's threats."
    elif len({record.attacker for record in records}) == 1:
        yield f"The {attacker} chases an unprotected piece."
        yield f"An unprotected {victim} is chased."
    if not span.flees(-span.start.side, records[0].victim):
        yield "The victim stands still, and is shielded each time."
    if victim == "pawn" and rank_for(-span.start.side, attack.victim) == 5:
        yield "A pawn on the far bank has crossed the river."
    for role, point in ("attacker", attack.attacker), ("victim", attack.victim):
        if _is_corner(point):
            yield f"The {role} stands in a corner."


def _has_covered_recapture(span: Span) -> bool:
    """Whether a general could recapture, were the point not covered by a second attacker.

    This has a game of its own and no other, so that a program that misses it fails only there.
    """
    return any(
        _is_recapture_covered(attack)
        for ply in span.plies
        for record in ply.records
        for attack in (record.attack, ply.before_the_move(record.attack))
    )


def _is_recapture_covered(attack: Attack) -> bool:
    answers = (answer for answer in attack.recaptures() if answer.kinds[0] == "general")
    return any(answer.pinner() not in (None, "general") for answer in answers)


def _behind_general(board: Board, side: Side) -> list[Point]:
    """The side's pieces behind its general, if the generals share a file."""
    own, other = find_general(board, side), find_general(board, -side)
    if own is None or other is None or own[0] != other[0]:
        return []
    behind = [(own[0], own[1] - side * ranks) for ranks in (1, 2)]
    return [point for point in behind if point in board and side_of(board[point]) == side]


def _is_corner(point: Point) -> bool:
    return point[0] in (0, FILES - 1) and point[1] in (0, RANKS - 1)


def _seems_to_protect(attack: Attack, point: Point) -> bool:
    """Whether the piece bears on the victim's point while the attacker is still where it was."""
    board = attack.board | {attack.victim: attack.board[attack.attacker]}
    return attack.oracle.reaches(board, (point, attack.victim))


def outcome_features(span: Span) -> Iterator[Feature]:
    """For a span whose result hangs on how moves add up to conduct, or on the ranking."""
    side = span.start.side
    first, second = conduct(span, side), conduct(span, -side)
    if _has_covered_recapture(span) and not first == second == "perpetual check":
        return
    both = f"{first} {second}"
    sentence = f"{first.capitalize()} against {second}."
    rule = CHECK if "check" in both else CHASE if "chase" in both else DRAW
    is_idle = first == _PERMITTED and all(move_class(ply) == "idle" for ply in span.plies)
    if first != second or is_idle:
        yield rule, sentence
    if first == second != _PERMITTED:
        yield rule, f"Both sides offend alike, by {first}."
    plies = span.of(side)
    if second != _PERMITTED:
        return
    classes = [move_class(ply) for ply in plies]
    renewed = span.victims(side, lambda record: record.is_new)
    if first == "perpetual check":
        checkers = [
            {r.attacker for r in ply.records if r.attack.kinds[1] == "general"} for ply in plies
        ]
        if not set.intersection(*checkers):
            yield CHECK, "Two pieces take turns to check."
        if any(move_class(ply) == "check" for ply in span.of(-side)):
            yield CHECK, "Perpetual check against a check with every other move."
    elif first == "an indirect chase":
        yield from _indirect_features(span)
    elif first == _PERMITTED and {move_class(ply) for ply in span.of(-side)} == {"idle"}:
        if len(set(classes)) > 1 and "indirect chase" not in classes:
            rule = CHECK if "check" in classes else CHASE
            yield rule, f"{' and '.join(classes[:2]).capitalize()} in turn."
        if set(classes) == {"chase"} and not renewed:
            kinds = {span.start.board[r.victim] for ply in plies for r in ply.records if r.is_new}
            yield CHASE, f"Two victims of {'one kind' if len(kinds) == 1 else 'two kinds'} in turn."
        if renewed and "check" not in classes:
            yield CHASE, "Two pieces take turns to renew a threat to a victim that stands still."
        if set(classes) == {"idle"} and (stood := span.victims(side, lambda r: r.is_threat)):
            moves = any(r.attacker == plies[0].mover for r in plies[0].records if r.victim in stood)
            mover = "the attacker" if moves else "another piece"
            yield CHASE, f"The threat already stood, and {mover} moves."


def check_in_chase_features(span: Span) -> Iterator[Feature]:
    """For new threats that would be an indirect chase but for a check by the victim's side.

    It is the only feature that may have a check inside a chase: see docs/tournament.md.
    """
    side = span.start.side
    if any(ply.checks for ply in span.of(side)) or _has_covered_recapture(span):
        return
    made = [{(r.attacker, r.victim) for r in ply.records if r.is_new} for ply in span.of(side)]
    is_fresh = any(record.is_fresh for ply in span.of(side) for record in ply.records)
    is_permitted = conduct(span, side) == conduct(span, -side) == _PERMITTED
    if set.intersection(*made) and is_permitted and not is_fresh:
        yield CHASE, "Threats that are new but not direct are no chase where a side checks."


def _indirect_features(span: Span) -> Iterator[Feature]:
    side = span.start.side
    [(victim, by_ply), *more] = span.victims(side, lambda record: record.is_new).items()
    if not more:
        attackers = [{record.attacker for record in records} for records in by_ply]
        chasers = "one piece" if set.intersection(*attackers) else "two pieces"
        flight = "flees" if span.flees(-side, victim) else "stands still"
        yield CHASE, f"An indirect chase by {chasers} of a victim that {flight}."
