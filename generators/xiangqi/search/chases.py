"""What a repetition shows, in sentences. These guide the search and decide nothing."""

from collections.abc import Iterator

from generators.xiangqi.arbiter import CHECK, DRAW, deciding_deed
from generators.xiangqi.attack_facts import Attack
from generators.xiangqi.board import FILES, KINDS, RANKS, Point, Side, moved, rank_for, side_of
from generators.xiangqi.conduct import CHASE, Deed, Ply, Span
from generators.xiangqi.search.unclear import bars_general, has_barred_general, pinner

Lesson = tuple[str, str]  # The rule that it is about, and a sentence.

_GUARDS = ("advisor", "elephant")
_BARRED = "The general is a false protector: a second attacker covers the point."


def conduct(span: Span, side: Side) -> str:
    if span.checks_throughout(side):
        return "perpetual check"
    if span.chases_directly(side):
        return "a direct chase"
    return "an indirect chase" if span.chases_indirectly(side) else "permitted moves"


def manner(ply: Ply) -> str:
    if ply.checks:
        return "check"
    if any(deed.is_new for deed in ply.deeds):
        return "chase" if any(deed.is_direct for deed in ply.deeds) else "indirect chase"
    return "idle"


def threat_lessons(span: Span) -> Iterator[Lesson]:
    """For a span whose result hangs on one clause of what a threat is."""
    side, deed = span.start.side, deciding_deed(span)
    if deed is None or any(span.pursuits(-side)) or conduct(span, -side) != "permitted moves":
        return
    attack, (attacker, victim) = deed.attack, deed.attack.kinds
    if victim == "general":
        yield CHECK, f"The {attacker} checks."
        return
    [pursuit] = span.pursuits(side)
    deeds = [each for [each] in pursuit]
    others = [d for ply in span.of(side) for d in ply.deeds if d.is_threat and d not in deeds]
    excuses = {excuse for each in deeds for excuse in _excuses(each)}
    excused = {each.attack.kinds for each in deeds if not each.is_threat}
    if others or len(excuses) > 1 or len(excused) > 1 or any(ply.checks for ply in span.plies):
        return
    sentences = list(false_excuses(attack))
    if has_barred_general(span):
        is_plain = not excuses and not any(any(each.attack.protectors()) for each in deeds)
        sentences = [_BARRED] if is_plain and bars_general(attack) else []
    elif excuses:
        sentences = list(_true_excuses(attack, excuses.pop()))
        if any(each.is_threat for each in deeds):
            sentences += [f"Only one attack in two is a threat: the other {_excuses(deed)[0]}."]
    elif any(attack.protectors()):
        if all(any(each.attack.protectors()) for each in deeds) or attacker in _GUARDS:
            sentences = [f"The {attacker} chases a protected {victim}."]
    else:
        sentences += _plain_chases(span, deeds)
    yield from ((CHASE, sentence) for sentence in sentences)


def _excuses(deed: Deed) -> list[str]:
    attack, (attacker, victim) = deed.attack, deed.attack.kinds
    if deed.is_threat:
        return []
    holds = {
        "is by a general or pawn": attacker in ("general", "pawn"),
        "is on a pawn at home": attack.is_on_pawn_at_home(),
        "is by a pinned piece": not attack.is_legal(),
        "offers an exchange": attacker == victim and attack.victim_takes_first(),
        "is on a protected piece": any(attack.protectors()),
    }
    return [excuse for excuse, is_true in holds.items() if is_true]


def _true_excuses(attack: Attack, excuse: str) -> Iterator[str]:
    (attacker, victim), board = attack.kinds, attack.board
    match excuse:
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


def false_excuses(attack: Attack) -> Iterator[str]:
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


def _plain_chases(span: Span, deeds: list[Deed]) -> Iterator[str]:
    attack, (attacker, victim) = deeds[0].attack, deeds[0].attack.kinds
    plies = span.of(span.start.side)
    if len({deed.attacker for deed in deeds}) > 1:
        yield "Two pieces take turns to chase one victim."
    if all(ply.mover != deed.attacker for ply, deed in zip(plies, deeds, strict=True)):
        mover = KINDS[span.start.board[plies[0].mover]]
        if mover in ("general", "pawn"):
            yield f"The {mover}'s moves make the threats of the {attacker}."
        yield f"The {mover}'s moves make another piece's threats."
    elif len({deed.attacker for deed in deeds}) == 1:
        yield f"The {attacker} chases an unprotected piece."
        yield f"An unprotected {victim} is chased."
    if not span.flees(-span.start.side, deeds[0].victim):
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


def outcome_lessons(span: Span) -> Iterator[Lesson]:
    """For a span whose result hangs on how moves add up to conduct, or on the ranking."""
    side = span.start.side
    first, second = conduct(span, side), conduct(span, -side)
    if has_barred_general(span) and not first == second == "perpetual check":
        return
    both = f"{first} {second}"
    sentence = f"{first.capitalize()} against {second}."
    rule = CHECK if "check" in both else CHASE if "chase" in both else DRAW
    if (
        first != second
        or first == "permitted moves"
        and {manner(ply) for ply in span.plies} == {"idle"}
    ):
        yield rule, sentence
    if first == second != "permitted moves":
        yield rule, f"Both sides offend alike, by {first}."
    plies = span.of(side)
    if second != "permitted moves":
        return
    manners = [manner(ply) for ply in plies]
    new = [{deed.victim for deed in ply.deeds if deed.is_new} for ply in plies]
    if first == "perpetual check":
        checkers = [
            {d.attacker for d in ply.deeds if "general" in d.attack.kinds[1]} for ply in plies
        ]
        if not set.intersection(*checkers):
            yield CHECK, "Two pieces take turns to check."
        if any(manner(ply) == "check" for ply in span.of(-side)):
            yield CHECK, "Perpetual check against a check with every other move."
    elif first == "an indirect chase":
        yield from _indirect_lessons(span)
    elif first == "permitted moves" and {manner(ply) for ply in span.of(-side)} == {"idle"}:
        if len(set(manners)) > 1 and "indirect chase" not in manners:
            rule = CHECK if "check" in manners else CHASE
            yield rule, f"{' and '.join(manners[:2]).capitalize()} in turn."
        if set(manners) == {"chase"} and not set.intersection(*new):
            kinds = {span.start.board[victim] for victims in new for victim in victims}
            yield CHASE, f"Two victims of {'one kind' if len(kinds) == 1 else 'two kinds'} in turn."
        if set.intersection(*new) and "check" not in manners:
            yield CHASE, "Two pieces take turns to renew a threat to a victim that stands still."
        stood = [{deed.victim for deed in ply.deeds if deed.is_threat} for ply in plies]
        if set(manners) == {"idle"} and (victims := set.intersection(*stood)):
            moves = any(d.attacker == plies[0].mover for d in plies[0].deeds if d.victim in victims)
            mover = "the attacker" if moves else "another piece"
            yield CHASE, f"The threat already stood, and {mover} moves."


def checked_lessons(span: Span) -> Iterator[Lesson]:
    """For new threats that would be an indirect chase but for a check by the victim's side.

    It is the one lesson that is let through with a check inside a chase: see docs/tournament.md.
    """
    side = span.start.side
    if any(ply.checks for ply in span.of(side)) or has_barred_general(span):
        return
    made = [{(d.attacker, d.victim) for d in ply.deeds if d.is_new} for ply in span.of(side)]
    is_fresh = any(deed.is_fresh for ply in span.of(side) for deed in ply.deeds)
    is_permitted = conduct(span, side) == conduct(span, -side) == "permitted moves"
    if set.intersection(*made) and is_permitted and not is_fresh:
        yield CHASE, "Threats that are new but not direct are no chase where a side checks."


def _indirect_lessons(span: Span) -> Iterator[Lesson]:
    side = span.start.side
    made = [[deed for deed in ply.deeds if deed.is_new] for ply in span.of(side)]
    [victim, *more] = set.intersection(*({deed.victim for deed in deeds} for deeds in made))
    if not more:
        attackers = [{deed.attacker for deed in deeds if deed.victim == victim} for deeds in made]
        chasers = "one piece" if set.intersection(*attackers) else "two pieces"
        flight = "flees" if span.flees(-side, victim) else "stands still"
        yield CHASE, f"An indirect chase by {chasers} of a victim that {flight}."
