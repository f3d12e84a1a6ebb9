"""What a repetition shows, in sentences. These guide the search and decide nothing."""

from collections.abc import Iterator

from generators.xiangqi.arbiter import CHECK, DRAW, deciding_attack
from generators.xiangqi.board import FILES, KINDS, RANKS, Point, Side, moved, rank_for, side_of
from generators.xiangqi.conduct import CHASE, AttackRecord, Ply, Span
from generators.xiangqi.search.unclear import has_covered_recapture, is_recapture_covered, pinner
from generators.xiangqi.threat_facts import Attack

Feature = tuple[str, str]  # The rule that it is about, and a sentence.

_DEFENSIVE_KINDS = ("advisor", "elephant")
_COVERED = "The general is a false protector: a second attacker covers the point."


def conduct(span: Span, side: Side) -> str:
    if span.checks_throughout(side):
        return "perpetual check"
    if span.chases_directly(side):
        return "a direct chase"
    return "an indirect chase" if span.chases_indirectly(side) else "permitted moves"


def move_class(ply: Ply) -> str:
    if ply.checks:
        return "check"
    if any(record.is_new for record in ply.records):
        return "chase" if any(record.is_direct for record in ply.records) else "indirect chase"
    return "idle"


def threat_features(span: Span) -> Iterator[Feature]:
    """For a span whose result hangs on one clause of what a threat is."""
    side, record = span.start.side, deciding_attack(span)
    if (
        record is None
        or any(span.repeated_attacks(-side))
        or conduct(span, -side) != "permitted moves"
    ):
        return
    attack, (attacker, victim) = record.attack, record.attack.kinds
    if victim == "general":
        yield CHECK, f"The {attacker} checks."
        return
    [attacks] = span.repeated_attacks(side)
    records = [each for [each] in attacks]
    others = [d for ply in span.of(side) for d in ply.records if d.is_threat and d not in records]
    exemptions = {exemption for each in records for exemption in _exemptions(each)}
    exempt = {each.attack.kinds for each in records if not each.is_threat}
    if others or len(exemptions) > 1 or len(exempt) > 1 or any(ply.checks for ply in span.plies):
        return
    sentences = list(apparent_exemptions(attack))
    if has_covered_recapture(span):
        is_plain = not exemptions and not any(any(each.attack.protectors()) for each in records)
        sentences = [_COVERED] if is_plain and is_recapture_covered(attack) else []
    elif exemptions:
        sentences = list(_exemption_sentences(attack, exemptions.pop()))
        if any(each.is_threat for each in records):
            sentences += [
                f"Only one attack in two is a threat: the other {_exemptions(record)[0]}."
            ]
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
            yield f"The attacker is pinned by the enemy {pinner(attack)}."
        case "offers an exchange":
            yield f"The {attacker} offers an exchange."
        case _:
            yield f"The {attacker} may attack a protected {victim}."
            [protector, *more] = attack.protectors()
            if not more:
                yield f"The victim's {KINDS[board[protector]]} protects it."
                if not _seems_to_protect(attack, protector):
                    yield f"The {KINDS[board[protector]]} protects once the attacker has moved."
                if protector[0] in (0, FILES - 1) and protector[1] in (0, RANKS - 1):
                    yield "The protector stands in a corner."


def apparent_exemptions(attack: Attack) -> Iterator[str]:
    """What might seem to excuse the attack, if it is a threat."""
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
                enemy = pinner(Attack(oracle, after, point, attack.victim))
                yield f"The {KINDS[piece]} is a false protector: it may not recapture."
                yield f"A recapture would expose the general to the {enemy}."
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
        if point[0] in (0, FILES - 1) and point[1] in (0, RANKS - 1):
            yield f"The {role} stands in a corner."


def _seems_to_protect(attack: Attack, point: Point) -> bool:
    """Whether the piece bears on the victim's point while the attacker is still where it was."""
    board = attack.board | {attack.victim: attack.board[attack.attacker]}
    return attack.oracle.reaches(board, (point, attack.victim))


def outcome_features(span: Span) -> Iterator[Feature]:
    """For a span whose result hangs on how moves add up to conduct, or on the ranking."""
    side = span.start.side
    first, second = conduct(span, side), conduct(span, -side)
    if has_covered_recapture(span) and not first == second == "perpetual check":
        return
    both = f"{first} {second}"
    sentence = f"{first.capitalize()} against {second}."
    rule = CHECK if "check" in both else CHASE if "chase" in both else DRAW
    if (
        first != second
        or first == "permitted moves"
        and {move_class(ply) for ply in span.plies} == {"idle"}
    ):
        yield rule, sentence
    if first == second != "permitted moves":
        yield rule, f"Both sides offend alike, by {first}."
    plies = span.of(side)
    if second != "permitted moves":
        return
    classes = [move_class(ply) for ply in plies]
    new = [{record.victim for record in ply.records if record.is_new} for ply in plies]
    if first == "perpetual check":
        checkers = [
            {d.attacker for d in ply.records if "general" in d.attack.kinds[1]} for ply in plies
        ]
        if not set.intersection(*checkers):
            yield CHECK, "Two pieces take turns to check."
        if any(move_class(ply) == "check" for ply in span.of(-side)):
            yield CHECK, "Perpetual check against a check with every other move."
    elif first == "an indirect chase":
        yield from _indirect_features(span)
    elif first == "permitted moves" and {move_class(ply) for ply in span.of(-side)} == {"idle"}:
        if len(set(classes)) > 1 and "indirect chase" not in classes:
            rule = CHECK if "check" in classes else CHASE
            yield rule, f"{' and '.join(classes[:2]).capitalize()} in turn."
        if set(classes) == {"chase"} and not set.intersection(*new):
            kinds = {span.start.board[victim] for victims in new for victim in victims}
            yield CHASE, f"Two victims of {'one kind' if len(kinds) == 1 else 'two kinds'} in turn."
        if set.intersection(*new) and "check" not in classes:
            yield CHASE, "Two pieces take turns to renew a threat to a victim that stands still."
        stood = [{record.victim for record in ply.records if record.is_threat} for ply in plies]
        if set(classes) == {"idle"} and (victims := set.intersection(*stood)):
            moves = any(
                d.attacker == plies[0].mover for d in plies[0].records if d.victim in victims
            )
            mover = "the attacker" if moves else "another piece"
            yield CHASE, f"The threat already stood, and {mover} moves."


def check_in_chase_features(span: Span) -> Iterator[Feature]:
    """For new threats that would be an indirect chase but for a check by the victim's side.

    It is the one lesson that is let through with a check inside a chase: see docs/tournament.md.
    """
    side = span.start.side
    if any(ply.checks for ply in span.of(side)) or has_covered_recapture(span):
        return
    made = [{(d.attacker, d.victim) for d in ply.records if d.is_new} for ply in span.of(side)]
    is_newly_reached = any(
        record.is_newly_reached for ply in span.of(side) for record in ply.records
    )
    is_permitted = conduct(span, side) == conduct(span, -side) == "permitted moves"
    if set.intersection(*made) and is_permitted and not is_newly_reached:
        yield CHASE, "Threats that are new but not direct are no chase where a side checks."


def _indirect_features(span: Span) -> Iterator[Feature]:
    side = span.start.side
    made = [[record for record in ply.records if record.is_new] for ply in span.of(side)]
    [victim, *more] = set.intersection(*({record.victim for record in records} for records in made))
    if not more:
        attackers = [
            {record.attacker for record in records if record.victim == victim} for records in made
        ]
        chasers = "one piece" if set.intersection(*attackers) else "two pieces"
        flight = "flees" if span.flees(-side, victim) else "stands still"
        yield CHASE, f"An indirect chase by {chasers} of a victim that {flight}."
