"""What is missing while a column of a shipped table has no case, in a plain sentence."""

from generators.language import N_, _
from generators.table import Column, Table
from generators.xiangqi.board import LETTERS

# For each topic, the first sentence whose conditions the column meets. A condition is its rule, its
# effect, or a fact that is true in it or, after "not", false. So a column may change its number.
_SENTENCES = {
    "pieces": {
        "board.bounds": N_("No case moves off the board."),
        "move.own-piece": N_("No case lands on an own piece."),
        "move.capture": N_("No case captures a piece."),
        "end.general-captured": N_("Under the profile king-capture, no case takes the general."),
        "move": N_("No case makes a legal move to an empty point."),
    },
    "cannon": {
        "cannon.line, stay": N_("No case moves off its file and rank."),
        "cannon.path": N_("No case moves past a piece to an empty point."),
        "cannon.screen, stay, destination enemy": N_(
            "No case tries to capture with no screen, or with more than one."
        ),
        "cannon.screen, stay": N_(
            "No case tries to take the general with no screen, or with more than one."
        ),
        "cannon.screen, capture": N_("No case captures over one screen."),
    },
    "rook": {
        "rook.line, stay": N_("No case moves off its file and rank."),
        "rook.path": N_("No case moves past a piece."),
    },
    "horse": {
        "horse.step, stay": N_("No case makes a move that is not one point by two."),
        "horse.leg": N_("No case moves with the leg blocked."),
    },
    "elephant": {
        "elephant.step, stay": N_("No case makes a move that is not two points diagonally."),
        "elephant.river": N_("No case tries to cross the river."),
        "elephant.eye": N_("No case moves with the eye blocked."),
    },
    "advisor": {
        "advisor.step, stay": N_("No case makes a move that is not one point diagonally."),
        "advisor.palace": N_("No case steps out of the palace."),
    },
    "general": {
        "general.palace": N_("No case steps out of the palace."),
        "general.step, stay, not option facing=capture": N_(
            "No case makes a move that is not one point along a file or rank."
        ),
        "general.step, stay, not same-file": N_(
            "Under facing=capture, no case makes a longer move off its file."
        ),
        "general.step, stay, between 0": N_(
            "Under facing=capture, no case flies along an open file to anything but the general."
        ),
        "general.step, stay": N_(
            "Under facing=capture, no case flies along its file past a piece."
        ),
        "end.general-captured": N_(
            "Under facing=capture, no case takes the general that it faces."
        ),
    },
    "pawn": {
        "pawn.step, stay": N_("No case makes a move that is not one point along a file or rank."),
        "pawn.backward": N_("No case steps backward."),
        "pawn.river, stay": N_("No case steps sideways before the river."),
        "pawn.river, move": N_("No case steps sideways to an empty point past the river."),
        "pawn.step, move": N_("No case steps forward to an empty point."),
        "move.own-piece, sideways 1": N_("No case steps sideways onto an own piece."),
        "move.own-piece": N_("No case steps forward onto an own piece."),
        "move.capture, sideways 1": N_("No case captures sideways."),
        "move.capture": N_("No case captures forward."),
        "end.general-captured, sideways 1": N_(
            "Under the profile king-capture, no case takes the general sideways."
        ),
    },
    "check": {
        "board.bounds": N_("No case moves off the board."),
        "turn.order": N_("No case moves from an empty point, or moves the opponent's piece."),
        "inherited, stay": N_("No case makes a move that the piece's own rule forbids."),
        "general.facing, profile standard": N_("No case leaves the generals facing."),
        "general.facing": N_("Under facing=forbidden, no case leaves the generals facing."),
        "check.unanswered, stay": N_("No case ignores a check."),
        "check.exposed": N_("No case exposes its own general to check."),
        "check.unanswered, move": N_("No case answers a check without capturing."),
        "check.unanswered, capture": N_("No case answers a check by a capture."),
        "inherited, move, profile standard": N_("No case makes a quiet move while not in check."),
        "inherited, capture, profile standard": N_("No case captures while not in check."),
        "inherited, move, option facing=forbidden": N_(
            "Under facing=forbidden, no case makes a quiet move."
        ),
        "inherited, capture, option facing=forbidden": N_(
            "Under facing=forbidden, no case captures."
        ),
        "inherited, move": N_("Under the profile king-capture, no case makes a quiet move."),
        "inherited, capture": N_("Under the profile king-capture, no case captures."),
        "end.general-captured": N_("Under the profile king-capture, no case takes the general."),
        "end.checkmate": N_("No case gives checkmate."),
        "end.stalemate": N_("No case gives stalemate."),
    },
    "repetition": {
        "checks-too-often": N_("Under checks-in-a-row, no case loses by so many checks."),
        "option repetition=check, mover chases-directly": N_(
            "Under repetition=check, no case has the mover chase directly."
        ),
        "option repetition=check, opponent chases-directly": N_(
            "Under repetition=check, no case has the opponent chase directly."
        ),
        "option repetition=check, mover chases-indirectly": N_(
            "Under repetition=check, no case has the mover chase indirectly."
        ),
        "option repetition=check, opponent chases-indirectly": N_(
            "Under repetition=check, no case has the opponent chase indirectly."
        ),
        "option repetition=draw, mover checks": N_(
            "Under repetition=draw, no case has the mover check perpetually."
        ),
        "option repetition=draw, opponent checks": N_(
            "Under repetition=draw, no case has the opponent check perpetually."
        ),
        "option repetition=draw, mover chases-directly": N_(
            "Under repetition=draw, no case has the mover chase directly."
        ),
        "option repetition=draw, opponent chases-directly": N_(
            "Under repetition=draw, no case has the opponent chase directly."
        ),
        "option repetition=draw, mover chases-indirectly": N_(
            "Under repetition=draw, no case has the mover chase indirectly."
        ),
        "option repetition=draw, opponent chases-indirectly": N_(
            "Under repetition=draw, no case has the opponent chase indirectly."
        ),
        "end.checkmate": N_("Under the profile tournament, no case gives checkmate."),
        "end.stalemate": N_("Under the profile tournament, no case gives stalemate."),
        "end.material, move": N_("No case moves with no rook, horse, cannon or pawn left."),
        "end.material, capture": N_("No case takes the last rook, horse, cannon or pawn."),
        "repetition.check, move": N_("No case has the mover lose by perpetual check."),
        "repetition.check, win": N_("No case has the opponent lose by perpetual check."),
        "repetition.chase, move, mover chases-directly": N_(
            "No case has the mover lose by a direct chase."
        ),
        "repetition.chase, move": N_("No case has the mover lose by an indirect chase."),
        "repetition.chase, win, opponent chases-directly": N_(
            "No case has the opponent lose by a direct chase."
        ),
        "repetition.chase, win": N_("No case has the opponent lose by an indirect chase."),
        "repetition.draw, mover checks": N_("No case repeats with both sides checking."),
        "repetition.draw, mover chases-directly": N_("No case repeats with both sides chasing."),
        "repetition.draw": N_("No case repeats with neither side checking or chasing."),
        "end.move-limit": N_("No case reaches the limit of moves without a capture."),
        "inherited, move": N_(
            "Under the profile tournament, no case makes a quiet move after which the game goes on."
        ),
        "inherited, capture": N_(
            "Under the profile tournament, no case makes a capture after which the game goes on."
        ),
    },
    "algebraic": {
        "algebraic.move, move": N_("No case writes a quiet move whose piece has no like in range."),
        "algebraic.move, capture": N_("No case writes a capture whose piece has no like in range."),
        "algebraic.rival, not like-unblocked, move": N_(
            "No case writes a quiet move whose rival is blocked."
        ),
        "algebraic.rival, not like-unblocked, capture": N_(
            "No case writes a capture whose rival is blocked."
        ),
        "algebraic.rival, not like-keeps-generals-apart, move": N_(
            "No case writes a quiet move whose rival keeps the generals apart."
        ),
        "algebraic.rival, not like-keeps-generals-apart, capture": N_(
            "No case writes a capture whose rival keeps the generals apart."
        ),
        "algebraic.rival, move": N_("No case writes a quiet move whose rival is pinned."),
        "algebraic.rival, capture": N_("No case writes a capture whose rival is pinned."),
        "algebraic.pawn, move": N_("No case writes a quiet move that two pawns could make."),
        "algebraic.pawn, capture": N_("No case writes a capture that two pawns could make."),
        "algebraic.origin, move": N_(
            "No case writes a quiet move that needs the file of its origin."
        ),
        "algebraic.origin, capture": N_(
            "No case writes a capture that needs the file of its origin."
        ),
        "algebraic.rank, move": N_(
            "No case writes a quiet move that needs the rank of its origin."
        ),
        "algebraic.rank, capture": N_(
            "No case writes a capture that needs the rank of its origin."
        ),
    },
    "threat": {
        "victim general": N_("No case repeats an attack on the general."),
        "attacker general pawn": N_("No case repeats an attack by a general or a pawn."),
        "victim-pawn-at-home": N_("No case repeats an attack on a pawn before the river."),
        "not capture-legal": N_("No case repeats an attack whose capture would be illegal."),
        "victim-takes-first": N_(
            "No case repeats an attack on a like piece that could take first."
        ),
        "same-kind, recapture-legal": N_(
            "No case repeats an attack on a protected like piece that cannot take first."
        ),
        "same-kind": N_(
            "No case repeats an attack on an unprotected like piece that cannot take first."
        ),
        "pair horse cannon on rook": N_(
            "No case repeats an attack by a horse or cannon on a protected rook."
        ),
        "pair advisor elephant on rook horse cannon": N_(
            "No case repeats an attack by an advisor or elephant on a "
            "protected rook, horse or cannon."
        ),
        "recapture-legal": N_("No case repeats an attack on a protected piece that is no chase."),
        "": N_("No case repeats an attack on an unprotected piece of another kind."),
    },
    "step": {
        "step.alone": N_("No case joins a step to a hop."),
        "hop.line": N_("No case moves two holes away, off the lines."),
        "step.adjacent, stay": N_("No case moves to a far hole that no step or hop reaches."),
        "inherited": N_("No case steps where an option on the corners forbids it."),
        "move.occupied": N_("No case steps onto a marble."),
        "step.adjacent": N_("No case steps to an empty neighbouring hole."),
    },
    "hop": {
        "hop.line": N_("No case hops off the lines."),
        "hop.over, stay": N_("No case hops over an empty hole."),
        "hop.adjacent": N_("No case tries a long hop without jumps=long."),
        "hop.long, stay": N_("Under jumps=long, no case has a second marble in the way."),
        "corner.land, distance 2": N_(
            "Under corners=closed, no case hops into another player's corner."
        ),
        "corner.land": N_(
            "Under corners=closed, no case makes a long hop into another player's corner."
        ),
        "move.occupied, distance 2, destination-foreign": N_(
            "No case hops onto a marble in another player's corner."
        ),
        "move.occupied, distance 2": N_(
            "No case hops onto a marble outside other players' corners."
        ),
        "move.occupied, destination-foreign": N_(
            "Under jumps=long, no case makes a long hop onto a marble in another player's corner."
        ),
        "move.occupied": N_(
            "Under jumps=long, no case makes a long hop onto a marble outside "
            "other players' corners."
        ),
        "hop.over, destination-foreign": N_(
            "No case makes a legal hop into another player's corner."
        ),
        "hop.over": N_("No case makes a legal hop outside other players' corners."),
        "hop.long, destination-foreign": N_(
            "Under jumps=long, no case makes a legal long hop into another player's corner."
        ),
        "hop.long": N_(
            "Under jumps=long, no case makes a legal long hop outside other players' corners."
        ),
    },
    "chain": {
        "step.alone": N_("No case writes a path that has a step in it."),
        "hop.line": N_("No case writes a path with a link off the lines."),
        "inherited, whole-path, may-end": N_("No case writes a path with an illegal hop in it."),
        "inherited, whole-path": N_(
            "No case writes a path that ends where an option on the corners forbids it."
        ),
        "inherited, may-end": N_(
            "No case tries a single hop that is refused, where no chain leads either."
        ),
        "inherited": N_(
            "No case gives two ends, and ends where an option on the corners forbids it."
        ),
        "move.occupied": N_("No case gives two ends, and ends on a marble."),
        "corner.land": N_(
            "Under corners=closed, no case needs a route through another player's corner."
        ),
        "goal.chain, whole-path": N_(
            "Under leave-goal=never, no case writes a path with a hop out of the goal."
        ),
        "goal.chain": N_("Under leave-goal=never, no case needs a route that leaves the goal."),
        "hop.chain, option leave-goal=never": N_(
            "Under leave-goal=never, no case writes out a legal chain with its landings."
        ),
        "hop.chain, stay": N_("No case goes to an empty hole to which no chain leads."),
        "hop.chain, whole-path": N_("No case writes out a legal chain with its landings."),
        "hop.chain": N_("No case gives a legal chain by its two ends."),
    },
    "corner": {
        "corner.land, option unused-corners=open": N_(
            "Under corners=closed and unused-corners=open, no case enters a corner that is in use."
        ),
        "corner.rest, stay, option unused-corners=open": N_(
            "Under corners=pass and unused-corners=open, no case stops in a corner that is in use."
        ),
        "goal.leave, stay, option unused-corners=open, option corners=closed": N_(
            "Under corners=closed, unused-corners=open and leave-goal=no, "
            "no case leaves the goal for an unused corner."
        ),
        "goal.leave, stay, option unused-corners=open, option corners=pass": N_(
            "Under corners=pass, unused-corners=open and leave-goal=no, "
            "no case leaves the goal for an unused corner."
        ),
        "goal.leave, option unused-corners=open, option corners=closed": N_(
            "Under corners=closed and unused-corners=open, "
            "no case legally leaves the goal for an unused corner."
        ),
        "goal.leave, option unused-corners=open, option corners=pass": N_(
            "Under corners=pass and unused-corners=open, "
            "no case legally leaves the goal for an unused corner."
        ),
        "corner.unused, option unused-corners=open, option corners=closed": N_(
            "Under corners=closed and unused-corners=open, "
            "no case legally stops in an unused corner."
        ),
        "corner.unused, option unused-corners=open, option corners=pass": N_(
            "Under corners=pass and unused-corners=open, no case legally stops in an unused corner."
        ),
        "corner.fifteen": N_(
            "Under marbles=15, no case moves into the fifth row of its start or goal."
        ),
        "corner.land": N_("Under corners=closed, no case enters another player's corner."),
        "corner.rest, stay": N_("Under corners=pass, no case stops in another player's corner."),
        "goal.leave, stay, destination-side-corner": N_(
            "Under leave-goal=no, no case leaves the goal for another player's corner."
        ),
        "goal.leave, stay": N_("Under leave-goal=no, no case leaves the goal for the open board."),
        "goal.leave, destination-side-corner": N_(
            "No case legally leaves the goal for another player's corner."
        ),
        "goal.leave, destination-in-goal": N_("No case moves within the goal."),
        "goal.leave": N_("No case legally leaves the goal for the open board."),
        "corner.rest, destination-side-corner": N_(
            "No case legally stops in another player's corner."
        ),
        "corner.rest": N_("No case moves from outside the goal to outside other players' corners."),
    },
    "turn": {
        "end.over": N_("No case moves after the game is over."),
        "end.turn-limit, pass": N_("Under turn-limit, no case passes on the last turn."),
        "end.turn-limit": N_("Under turn-limit, no case draws by a move on the last turn."),
        "turn.pass, stay": N_("No case passes while it has a move."),
        "turn.pass": N_("No case passes with no move left."),
        "board.bounds": N_("No case names a hole that is not on the board."),
        "turn.order": N_("No case moves from an empty hole, or moves another player's marble."),
        "move.return": N_("No case ends where it began."),
        "inherited, stay": N_(
            "No case makes a move that is neither a legal step nor a legal chain."
        ),
        "inherited, move": N_("No case makes a legal move that does not win."),
        "inherited, win": N_("No case makes a winning move."),
    },
    "win": {
        "end.ranks, goal-all-own": N_(
            "Under finish=all, no case has the last player but one bring all ten marbles home."
        ),
        "end.ranks": N_(
            "Under finish=all and win=filled, no case has the last player but one "
            "fill a shared goal."
        ),
        "turn.finished, goal-all-own": N_(
            "Under finish=all, no case brings all ten marbles home while the others play on."
        ),
        "turn.finished": N_(
            "Under finish=all and win=filled, no case fills a shared goal while the others play on."
        ),
        "end.filled, move, goal-has-own": N_(
            "No case fills a goal that holds another player's marble, without win=filled."
        ),
        "end.filled, move": N_("No case moves while its goal is full of other players' marbles."),
        "end.win, move": N_("No case leaves a hole of its goal empty."),
        "end.win, option finish=all": N_("Under finish=all, no case wins a game of two."),
        "end.win": N_("No case wins by bringing all ten marbles home."),
        "end.filled, option finish=all": N_(
            "Under finish=all and win=filled, no case wins a game of two with a shared goal."
        ),
        "end.filled": N_("Under win=filled, no case wins with a shared goal."),
    },
}


def missing_text(table: Table, column: Column) -> str:
    graph = table.graph
    met = {"", column.effect, column.rule}
    for cause in graph.causes:
        if (value := column.values[cause.name]) is not None:
            met.add(cause.fact if value else f"not {cause.fact}")
    shared = _SENTENCES["pieces"] if graph.topic in LETTERS else {}
    for conditions, sentence in *_SENTENCES.get(graph.topic, {}).items(), *shared.items():
        if met.issuperset(conditions.split(", ")):
            return _(sentence)
    return _("No case is in column {id}.").format(id=column.id)
