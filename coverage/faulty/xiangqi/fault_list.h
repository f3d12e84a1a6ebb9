/* Every fault: FAULT(constant, name, the rule or two that a person would blame, description, and
 * the flags, profile and options that it needs). `qiref coverage` shows the descriptions to
 * users. */

FAULT(BOUNDS_ALLOW_TENTH_FILE, "bounds-allow-tenth-file", "board.bounds",
      "A move may end one file to the right of the board")
FAULT(BOUNDS_ALLOW_NEGATIVE_RANK, "bounds-allow-negative-rank", "board.bounds",
      "A move may end behind Red's back rank")
FAULT(FILE_I_UNREACHABLE, "file-i-unreachable", "board.bounds", "No move may end on file i")
FAULT(SLIDES_STOP_SHORT_OF_RANK_0, "slides-stop-short-of-rank-0", "board.bounds,rook.line",
      "Rooks and cannons cannot move down to rank 0")
FAULT(HORSE_WRAPS_AROUND, "horse-wraps-around", "board.bounds,horse.step",
      "A horse that leaves one side comes back on the other")
FAULT(PAWN_WRAPS_AROUND, "pawn-wraps-around", "board.bounds,pawn.step",
      "A pawn that leaves one side comes back on the other")

FAULT(TURN_UNCHECKED, "turn-unchecked", "turn.order", "Either side's pieces may move")
FAULT(RED_CANNON_MOVES_OUT_OF_TURN, "red-cannon-moves-out-of-turn", "turn.order",
      "Red's cannons may move on Black's turn")
FAULT(RED_ALWAYS_STARTS, "red-always-starts", "turn.order",
      "The side to move in a position is ignored")
FAULT(CAPTURE_KEEPS_TURN, "capture-keeps-turn", "turn.order,history.play",
      "A side that captures moves again")

FAULT(OWN_PIECE_TAKEN, "own-piece-taken", "move.own-piece",
      "Any piece may take one of its own side")
FAULT(HORSE_TAKES_OWN_PIECE, "horse-takes-own-piece", "move.own-piece",
      "A horse may take a piece of its own side")
FAULT(BLACK_CANNON_TAKES_OWN_PIECE, "black-cannon-takes-own-piece", "move.own-piece,cannon.screen",
      "Black's cannon may jump onto a black piece")
FAULT(CAPTURE_SWAPS_PIECES, "capture-swaps-pieces", "move.capture,history.play",
      "A captured piece lands where its captor stood")
FAULT(PAWN_CANNOT_TAKE_ROOK, "pawn-cannot-take-rook", "move.capture,pawn.step",
      "A pawn may not take a rook")
FAULT(DUPLICATE_PAWN_MOVE, "duplicate-pawn-move", "move.list",
      "A pawn across the river has its forward move listed twice")
FAULT(MOVE_LIST_TRUNCATED, "move-list-truncated", "move.list", "The move list holds only 48 moves")

FAULT(GENERAL_STEPS_DIAGONALLY, "general-steps-diagonally", "general.step",
      "A general may step diagonally")
FAULT(GENERAL_CAPTURES_DIAGONALLY, "general-captures-diagonally", "general.step",
      "A general may step diagonally to capture")
FAULT(GENERAL_CANNOT_RETREAT, "general-cannot-retreat", "general.step",
      "A general may not step toward its back rank")
FAULT(GENERAL_CANNOT_CAPTURE, "general-cannot-capture", "general.step,move.capture",
      "A general may not capture")
FAULT(GENERAL_LEAVES_PALACE, "general-leaves-palace", "general.palace",
      "A general may step anywhere on its side of the river")
FAULT(BLACK_PALACE_TOO_DEEP, "black-palace-too-deep", "general.palace",
      "Black's general may step to rank 6")
FAULT(GENERAL_PALACE_TOO_WIDE, "general-palace-too-wide", "general.palace",
      "A general may step to file g")
FAULT(RED_PALACE_TOO_SHALLOW, "red-palace-too-shallow", "general.palace",
      "Red's general may not step to rank 2")

FAULT(ADVISOR_STEPS_STRAIGHT, "advisor-steps-straight", "advisor.step",
      "An advisor may step along a file or a rank")
FAULT(ADVISOR_SLIDES, "advisor-slides", "advisor.step",
      "An advisor may cross the empty centre of the palace in one move")
FAULT(ADVISOR_CANNOT_CAPTURE, "advisor-cannot-capture", "advisor.step,move.capture",
      "An advisor may not capture")
FAULT(BLACK_ADVISOR_MISSES_DIRECTION, "black-advisor-misses-direction", "advisor.step",
      "Black's advisor cannot step toward a9")
FAULT(ADVISOR_LEAVES_PALACE, "advisor-leaves-palace", "advisor.palace",
      "An advisor may step anywhere on its side of the river")
FAULT(ADVISOR_CAPTURES_OUTSIDE_PALACE, "advisor-captures-outside-palace", "advisor.palace",
      "An advisor may leave the palace to capture")
FAULT(RED_ADVISOR_LEAVES_BY_FRONT, "red-advisor-leaves-by-front", "advisor.palace",
      "Red's advisor is held to the palace's files only")

FAULT(ELEPHANT_STEPS_ONE, "elephant-steps-one", "elephant.step",
      "An elephant may also move one point diagonally")
FAULT(ELEPHANT_MISSES_EDGE, "elephant-misses-edge", "elephant.step,board.bounds",
      "An elephant cannot move to file a")
FAULT(ELEPHANT_CROSSES_RIVER, "elephant-crosses-river", "elephant.river",
      "An elephant may cross the river")
FAULT(BLACK_ELEPHANT_CROSSES_RIVER, "black-elephant-crosses-river", "elephant.river",
      "Black's elephant may cross the river")
FAULT(ELEPHANT_CAPTURES_ACROSS_RIVER, "elephant-captures-across-river", "elephant.river",
      "An elephant may cross the river to capture")
FAULT(RED_ELEPHANT_AVOIDS_BANK, "red-elephant-avoids-bank", "elephant.river",
      "Red's elephant may not move to rank 4")
FAULT(ELEPHANT_IGNORES_EYE, "elephant-ignores-eye", "elephant.eye", "Nothing blocks an elephant")
FAULT(ELEPHANT_EYE_OWN_ONLY, "elephant-eye-own-only", "elephant.eye",
      "Only its own side's pieces block an elephant")
FAULT(ELEPHANT_IGNORES_EYE_RETREATING, "elephant-ignores-eye-retreating", "elephant.eye",
      "Nothing blocks an elephant that moves backward")
FAULT(ELEPHANT_EYE_MIRRORED, "elephant-eye-mirrored", "elephant.eye",
      "Toward file a, the eye is sought on the wrong side")

FAULT(HORSE_MISSES_DIRECTION, "horse-misses-direction", "horse.step",
      "A horse cannot jump two files left and one rank down")
FAULT(HORSE_JUMPS_TWO_BY_TWO, "horse-jumps-two-by-two", "horse.step",
      "A horse may also jump two points diagonally")
FAULT(HORSE_IGNORES_LEG, "horse-ignores-leg", "horse.leg",
      "Nothing blocks a horse, moving or giving check")
FAULT(HORSE_IGNORES_LEG_MOVING, "horse-ignores-leg-moving", "horse.leg",
      "Nothing blocks a horse's move, though its checks are right")
FAULT(HORSE_IGNORES_LEG_CAPTURING, "horse-ignores-leg-capturing", "horse.leg",
      "Nothing blocks a horse that captures or gives check")
FAULT(HORSE_IGNORES_LEG_SIDEWAYS, "horse-ignores-leg-sideways", "horse.leg",
      "Nothing blocks a horse whose long side is along a rank")
FAULT(BLACK_HORSE_IGNORES_LEG, "black-horse-ignores-leg", "horse.leg",
      "Nothing blocks Black's horse")
FAULT(HORSE_LEG_OWN_ONLY, "horse-leg-own-only", "horse.leg",
      "Only its own side's pieces block a horse")
FAULT(HORSE_JUMPS_PAWNS, "horse-jumps-pawns", "horse.leg",
      "A pawn on the leg does not block a horse")
FAULT(HORSE_LEG_DIAGONAL, "horse-leg-diagonal", "horse.leg",
      "The leg is sought diagonally next to the horse")
FAULT(HORSE_BLOCKED_ON_SHORT_SIDE, "horse-blocked-on-short-side", "horse.leg",
      "A piece along the short side blocks a horse too")

FAULT(ROOK_STEPS_DIAGONALLY, "rook-steps-diagonally", "rook.line",
      "A rook may step one point diagonally")
FAULT(ROOK_RANGE_EIGHT, "rook-range-eight", "rook.line",
      "A rook cannot move the whole length of a file")
FAULT(ROOK_STANDS_STILL, "rook-stands-still", "rook.line,move.own-piece",
      "A rook may move to its own point")
FAULT(ROOK_JUMPS_ENEMIES, "rook-jumps-enemies", "rook.path", "Enemy pieces do not stop a rook")
FAULT(ROOK_JUMPS_NEIGHBOUR_LEFTWARD, "rook-jumps-neighbour-leftward", "rook.path",
      "Toward file a, a rook passes over the piece next to it")
FAULT(ROOK_CAPTURES_OVER_PIECE, "rook-captures-over-piece", "rook.path",
      "A rook may capture over one piece")

FAULT(CANNON_RANGE_EIGHT, "cannon-range-eight", "cannon.line",
      "A cannon cannot move the whole length of a file")
FAULT(BLACK_CANNON_CANNOT_RETREAT, "black-cannon-cannot-retreat", "cannon.line",
      "Black's cannon cannot move toward rank 9")
FAULT(CANNON_JUMPS_TO_EMPTY, "cannon-jumps-to-empty", "cannon.path",
      "A cannon may jump one piece to an empty point")
FAULT(RED_CANNON_JUMPS_ALONG_RANK, "red-cannon-jumps-along-rank", "cannon.path",
      "Along a rank, Red's cannon may jump to an empty point")
FAULT(CANNON_CAPTURES_WITHOUT_SCREEN, "cannon-captures-without-screen", "cannon.screen",
      "A cannon may also capture like a rook")
FAULT(CANNON_JUMPS_TWO_SCREENS, "cannon-jumps-two-screens", "cannon.screen",
      "A cannon captures and gives check over two screens too")
FAULT(CANNON_SCREEN_OWN_ONLY, "cannon-screen-own-only", "cannon.screen",
      "Only its own side's pieces are a cannon's screen")
FAULT(CANNON_IS_NO_SCREEN, "cannon-is-no-screen", "cannon.screen",
      "A cannon cannot capture or give check over a cannon")
FAULT(CANNON_MISSES_TARGET_BEHIND_SCREEN, "cannon-misses-target-behind-screen", "cannon.screen",
      "A cannon cannot take a piece right behind its screen")

FAULT(PAWN_DOUBLE_STEP, "pawn-double-step", "pawn.step",
      "A pawn may move two points from its first rank")
FAULT(PAWN_CAPTURES_DIAGONALLY, "pawn-captures-diagonally", "pawn.step",
      "A pawn across the river may capture diagonally forward")
FAULT(PAWN_STUCK_ON_LAST_RANK, "pawn-stuck-on-last-rank", "pawn.step,pawn.river",
      "A pawn on the last rank cannot move")
FAULT(PAWN_SIDEWAYS_BEFORE_RIVER, "pawn-sideways-before-river", "pawn.river",
      "A pawn may always move sideways")
FAULT(RED_PAWN_CROSSES_EARLY, "red-pawn-crosses-early", "pawn.river",
      "Red's pawn may move sideways on rank 4")
FAULT(BLACK_PAWN_CROSSES_LATE, "black-pawn-crosses-late", "pawn.river",
      "Black's pawn may not move sideways on rank 4")
FAULT(PAWN_CANNOT_CAPTURE_SIDEWAYS, "pawn-cannot-capture-sideways", "pawn.river,move.capture",
      "A pawn moves sideways to empty points only")
FAULT(PAWN_RETREATS_AFTER_RIVER, "pawn-retreats-after-river", "pawn.backward",
      "A pawn across the river may step back")
FAULT(BLACK_PAWN_CAPTURES_BACKWARD, "black-pawn-captures-backward", "pawn.backward",
      "Black's pawn may step back to capture")

FAULT(FACING_ALLOWED, "facing-allowed", "general.facing", "The generals may face each other")
FAULT(FACING_ONLY_GENERAL_MOVES, "facing-only-general-moves", "general.facing",
      "The last piece between the generals may leave")
FAULT(FACING_ALLOWED_FOR_BLACK, "facing-allowed-for-black", "general.facing",
      "Black may leave the generals facing")
FAULT(FACING_ONLY_ON_FILE_E, "facing-only-on-file-e", "general.facing",
      "The generals may face each other on files d and f")
FAULT(FACING_SHIELDED_FROM_BEHIND, "facing-shielded-from-behind", "general.facing",
      "A piece behind a general counts as between them")
FAULT(FACING_SEES_THROUGH_PAWNS, "facing-sees-through-pawns", "general.facing",
      "A pawn does not count as between the generals")
FAULT(FACING_TESTED_BEFORE_MOVE, "facing-tested-before-move", "general.facing",
      "A move may leave the generals facing, and then every move is refused")

FAULT(CANNON_ATTACKS_WITHOUT_SCREEN, "cannon-attacks-without-screen", "check.detect,cannon.screen",
      "A point that a cannon can move to counts as attacked")
FAULT(CHECK_MISSES_WIDE_HORSE, "check-misses-wide-horse", "check.detect",
      "A horse two files away gives no check")
FAULT(CHECK_IGNORES_LEG, "check-ignores-leg", "check.detect,horse.leg",
      "A blocked horse gives check, though its moves are right")
FAULT(CHECK_LEG_BESIDE_GENERAL, "check-leg-beside-general", "check.detect,horse.leg",
      "The leg of a checking horse is sought from the general")
FAULT(CHECK_MISSES_SIDE_PAWN, "check-misses-side-pawn", "check.detect",
      "A pawn beside the general gives no check")
FAULT(CHECK_BY_PAWN_FROM_BEHIND, "check-by-pawn-from-behind", "check.detect,pawn.backward",
      "A pawn that has passed the general gives check")
FAULT(CHECK_MISSES_CANNON_ON_RANK, "check-misses-cannon-on-rank", "check.detect",
      "A cannon gives no check along a rank")
FAULT(CHECK_MISSES_ROOK_ON_FILE_A, "check-misses-rook-on-file-a", "check.detect",
      "A rook on file a gives no check")
FAULT(CHECK_MISSES_RED_CANNON, "check-misses-red-cannon", "check.detect",
      "Red's cannon gives no check")
FAULT(CHECK_IGNORED, "check-ignored", "check.exposed,check.unanswered",
      "No move is refused for leaving its own general in check")
FAULT(CHECK_TESTED_BEFORE_MOVE, "check-tested-before-move", "check.exposed,check.unanswered",
      "Whether a move leaves its general in check is judged on the board before the move")
FAULT(PINNED_PIECE_MOVES, "pinned-piece-moves", "check.exposed",
      "Out of check, only the general's moves are tested")
FAULT(CAPTURE_MAY_EXPOSE, "capture-may-expose", "check.exposed",
      "Out of check, captures are not tested")
FAULT(GENERAL_WALKS_INTO_CHECK, "general-walks-into-check", "check.exposed",
      "Out of check, the general's moves are not tested")
FAULT(BLACK_IGNORES_CHECK, "black-ignores-check", "check.unanswered",
      "Black need not answer a check")
FAULT(ANY_CAPTURE_ANSWERS_CHECK, "any-capture-answers-check", "check.unanswered",
      "Any capture answers a check")
FAULT(CHECK_CANNOT_BE_BLOCKED, "check-cannot-be-blocked", "check.unanswered",
      "Only a capture or the general's move answers a check")
FAULT(COUNTERCHECK_ANSWERS_CHECK, "countercheck-answers-check", "check.unanswered",
      "Giving check answers a check")

FAULT(STALEMATE_DRAWS, "stalemate-draws", "end.stalemate", "Stalemate is a draw")
FAULT(STALEMATE_UNNOTICED, "stalemate-unnoticed", "end.stalemate",
      "The game goes on after stalemate")
FAULT(BLACK_STALEMATED_WINS, "black-stalemated-wins", "end.stalemate", "Black wins when stalemated")
FAULT(MATE_UNNOTICED, "mate-unnoticed", "end.checkmate", "The game goes on after checkmate")
FAULT(RED_MATE_UNNOTICED, "red-mate-unnoticed", "end.checkmate",
      "The game goes on after Red is checkmated")
FAULT(MATE_MISSES_BLOCKS, "mate-misses-blocks", "end.checkmate",
      "Mate is declared although a piece can step between")
FAULT(MATE_MISSES_CAPTURES, "mate-misses-captures", "end.checkmate",
      "Mate is declared although a capture answers the check")
FAULT(FALSE_MATE_ENDS_GAME, "false-mate-ends-game", "end.checkmate",
      "Mate is declared if the general cannot move, and then every move is refused",
      "--game-object")
FAULT(MATE_SEARCH_LEAVES_MOVE, "mate-search-leaves-move", "end.checkmate,history.play",
      "After a check, the answer that the search for mate found stays on the board")
FAULT(MATE_SEARCH_ROOK_JUMPS, "mate-search-rook-jumps", "end.checkmate",
      "In the search for mate, a rook passes through enemies")

FAULT(REPETITION_ENDS_EARLY, "repetition-ends-early", "repetition.draw",
      "A repetition ends the game one occurrence too early", "profile=tournament")
FAULT(REPETITION_ENDS_LATE, "repetition-ends-late", "repetition.draw",
      "A repetition ends the game one occurrence too late", "profile=tournament")
FAULT(PERPETUAL_CHECK_DRAWS, "perpetual-check-draws", "repetition.check",
      "Perpetual check is a draw", "profile=tournament")
FAULT(BLACK_MAY_CHECK_FOREVER, "black-may-check-forever", "repetition.check",
      "Black's perpetual check is not punished", "profile=tournament")
FAULT(MUTUAL_CHECK_LOSES, "mutual-check-loses", "repetition.check,repetition.draw",
      "When both sides check perpetually, the last to move loses", "profile=tournament")
FAULT(ONE_CHECK_IS_PERPETUAL, "one-check-is-perpetual", "repetition.check,repetition.draw",
      "One check in a repetition counts as perpetual check", "profile=tournament")
FAULT(PERPETUAL_CHASE_DRAWS, "perpetual-chase-draws", "repetition.chase",
      "A perpetual chase is a draw", "profile=tournament")
FAULT(MUTUAL_CHASE_LOSES, "mutual-chase-loses", "repetition.chase,repetition.draw",
      "When both sides chase alike, the last to move loses", "profile=tournament")
FAULT(INDIRECT_CHASE_PERMITTED, "indirect-chase-permitted", "repetition.chase",
      "A chase by indirect threats is not punished", "profile=tournament")
FAULT(REPEATS_STAY_3, "repeats-stay-3", "repetition.draw",
      "Under repeats=4, the third occurrence still ends the game", "profile=tournament repeats=4")
FAULT(PERMITTED_CHASE_LOSES, "permitted-chase-loses", "repetition.draw,repetition.chase",
      "Under repetition=check, a perpetual chase still loses",
      "profile=tournament repetition=check")
FAULT(PERMITTED_CHECK_LOSES, "permitted-check-loses", "repetition.draw,repetition.check",
      "Under repetition=draw, perpetual check still loses", "profile=tournament repetition=draw")
FAULT(CHECKS_IN_A_ROW_LATE, "checks-in-a-row-late", "repetition.check",
      "Under checks-in-a-row=4, the fourth check does not lose",
      "profile=tournament checks-in-a-row=4")
FAULT(MOVE_LIMIT_STAYS_100, "move-limit-stays-100", "end.move-limit",
      "Under move-limit=120, the game is still drawn after 100 plies",
      "profile=tournament move-limit=120")
FAULT(MOVE_LIMIT_EARLY, "move-limit-early", "end.move-limit",
      "The move limit draws one ply too early", "profile=tournament")
FAULT(MOVE_LIMIT_LATE, "move-limit-late", "end.move-limit", "The move limit draws one ply too late",
      "profile=tournament")
FAULT(MOVE_LIMIT_IGNORES_CAPTURE, "move-limit-ignores-capture", "end.move-limit",
      "A capture does not restart the count for the move limit", "profile=tournament")
FAULT(MOVE_LIMIT_RESET_BY_PAWN, "move-limit-reset-by-pawn", "end.move-limit",
      "A pawn's move restarts the count for the move limit", "profile=tournament")
FAULT(MOVE_LIMIT_COUNTS_ALL_CHECKS, "move-limit-counts-all-checks", "end.move-limit",
      "Every check counts toward the move limit", "profile=tournament")
FAULT(MOVE_LIMIT_BEFORE_MATE, "move-limit-before-mate", "end.move-limit,end.checkmate",
      "A mate on the last ply of the move limit is a draw", "profile=tournament")
FAULT(MATERIAL_DRAW_UNNOTICED, "material-draw-unnoticed", "end.material",
      "The game goes on when neither side has an attacking piece", "profile=tournament")
FAULT(MATERIAL_DRAW_IGNORES_PAWNS, "material-draw-ignores-pawns", "end.material",
      "The game is drawn although a pawn remains", "profile=tournament")
FAULT(THREAT_BY_PAWN, "threat-by-pawn", "repetition.chase", "A pawn's attack counts as a chase",
      "profile=tournament")
FAULT(THREAT_BY_GENERAL, "threat-by-general", "repetition.chase",
      "A general's attack counts as a chase", "profile=tournament")
FAULT(THREAT_TO_HOME_PAWN, "threat-to-home-pawn", "repetition.chase",
      "An attack on a pawn before the river counts as a chase", "profile=tournament")
FAULT(THREAT_SPARES_PAWNS, "threat-spares-pawns", "repetition.chase",
      "An attack on a pawn across the river is no chase", "profile=tournament")
FAULT(THREAT_BY_PINNED_PIECE, "threat-by-pinned-piece", "repetition.chase",
      "An attack counts as a chase although the capture is illegal", "profile=tournament")
FAULT(THREAT_INCLUDES_EXCHANGE, "threat-includes-exchange", "repetition.chase",
      "An offer to exchange counts as a chase", "profile=tournament")
FAULT(THREAT_SPARES_SAME_KIND, "threat-spares-same-kind", "repetition.chase",
      "An attack on the same kind of piece is no chase, even if it cannot take first",
      "profile=tournament")
FAULT(THREAT_IGNORES_PROTECTION, "threat-ignores-protection", "repetition.chase",
      "An attack on a protected piece counts as a chase", "profile=tournament")
FAULT(THREAT_TRUSTS_PINNED_PROTECTOR, "threat-trusts-pinned-protector", "repetition.chase",
      "A piece that cannot legally take back counts as a protector", "profile=tournament")
FAULT(THREAT_SPARES_PROTECTED_ROOK, "threat-spares-protected-rook", "repetition.chase",
      "A horse's or cannon's attack on a protected rook is no chase", "profile=tournament")
FAULT(THREAT_BY_DEFENDER_NEEDS_GAIN, "threat-by-defender-needs-gain", "repetition.chase",
      "An advisor's or elephant's attack on a protected rook, horse or cannon is no chase",
      "profile=tournament")

FAULT(PAWN_PROMOTES, "pawn-promotes", "history.play",
      "A pawn that reaches the last rank becomes a rook")
FAULT(CANNON_REMOVES_SCREEN, "cannon-removes-screen", "history.play,move.capture",
      "A cannon's capture also removes an enemy screen")
FAULT(REFUSAL_FOR_CHECK_DELETES_VICTIM, "refusal-for-check-deletes-victim", "history.refusal",
      "A capture that is refused for its own general's check still removes the victim")
FAULT(REFUSAL_FOR_FACING_DELETES_VICTIM, "refusal-for-facing-deletes-victim", "history.refusal",
      "A capture that is refused for facing generals still removes the victim")
FAULT(REFUSAL_FOR_SHAPE_DELETES_VICTIM, "refusal-for-shape-deletes-victim", "history.refusal",
      "A capture that the piece's own rules refuse still removes the victim")
FAULT(REFUSAL_PASSES_TURN, "refusal-passes-turn", "history.refusal",
      "A refused move passes the turn")
FAULT(REFUSAL_MOVES_GENERALS_POINT, "refusal-moves-generals-point", "history.refusal",
      "After a general's step is refused as unsafe, check and facing are sought where it would be")
FAULT(REFUSAL_SETS_RIVER_FLAG, "refusal-sets-river-flag", "history.refusal",
      "After its move across the river is refused, a pawn may move sideways")
FAULT(UNDO_LOSES_CAPTURED, "undo-loses-captured", "history.undo",
      "Undo does not bring a captured piece back")
FAULT(UNDO_KEEPS_TURN, "undo-keeps-turn", "history.undo", "Undo does not give the turn back")
FAULT(UNDO_RECOLOURS_CAPTURED, "undo-recolours-captured", "history.undo",
      "Undo brings a captured black piece back as a red one")
FAULT(UNDO_REMEMBERS_ONE_CAPTURE, "undo-remembers-one-capture", "history.undo",
      "Only the last ply's captured piece can be brought back")

FAULT(OPENING_LACKS_PAWN, "opening-lacks-pawn", "position.opening",
      "The game begins without Black's pawn on i6", "--start-only")
FAULT(OPENING_SWAPS_PIECES, "opening-swaps-pieces", "position.opening",
      "The game begins with Black's horse on g9 and elephant on h9", "--start-only")
FAULT(VALID_WITHOUT_GENERAL, "valid-without-general", "position.army",
      "A position with a general missing is valid")
FAULT(VALID_WITH_SIX_PAWNS, "valid-with-six-pawns", "position.army", "Pawns are not counted")
FAULT(VALID_ELEPHANT_ANYWHERE, "valid-elephant-anywhere", "position.points",
      "An elephant may stand anywhere on its side of the river")
FAULT(VALID_DOUBLED_PAWNS, "valid-doubled-pawns", "position.points",
      "Two pawns may share a file before the river")
FAULT(VALID_FACING, "valid-facing", "position.facing",
      "A position with the generals facing is valid")
FAULT(VALID_WAITING_SIDE_IN_CHECK, "valid-waiting-side-in-check", "position.check",
      "The side that is not to move may be in check")
FAULT(INVALID_WHEN_IN_CHECK, "invalid-when-in-check", "position.check",
      "A position with the side to move in check is invalid")

FAULT(ALGEBRAIC_BLACK_OWN_RANKS, "algebraic-black-own-ranks", "algebraic.move",
      "Black's algebraic texts count ranks from Black's side", "notations=algebraic")
FAULT(ALGEBRAIC_GUARDS_UNNAMED, "algebraic-guards-unnamed", "algebraic.origin",
      "An algebraic text never names the origin of an advisor or an elephant",
      "notations=algebraic")
FAULT(ALGEBRAIC_RANK_FIRST, "algebraic-rank-first", "algebraic.origin",
      "An algebraic text names the rank where the file would do", "notations=algebraic")
FAULT(ALGEBRAIC_ALWAYS_FILE, "algebraic-always-file", "algebraic.rank",
      "An algebraic text names the file of two pieces that share it", "notations=algebraic")
FAULT(ALGEBRAIC_ORIGIN_RANK_SHIFTED, "algebraic-origin-rank-shifted", "algebraic.rank",
      "The rank of an origin is one too high", "notations=algebraic")
FAULT(ALGEBRAIC_RANK_UNREAD, "algebraic-rank-unread", "algebraic.rank",
      "An algebraic text that names a rank is not read", "notations=algebraic")
FAULT(ALGEBRAIC_PINNED_RIVAL, "algebraic-pinned-rival", "algebraic.rival",
      "A pinned piece makes an algebraic text name the origin", "notations=algebraic")
FAULT(ALGEBRAIC_FACING_RIVAL, "algebraic-facing-rival", "algebraic.rival",
      "A piece that keeps the generals apart makes an algebraic text name the origin",
      "notations=algebraic")
FAULT(ALGEBRAIC_LEG_BLOCKED_RIVAL, "algebraic-leg-blocked-rival", "algebraic.rival",
      "A horse whose leg is blocked makes an algebraic text name the origin", "notations=algebraic")
FAULT(ALGEBRAIC_EYE_BLOCKED_RIVAL, "algebraic-eye-blocked-rival", "algebraic.rival",
      "An elephant whose eye is blocked makes an algebraic text name the origin",
      "notations=algebraic")
FAULT(ALGEBRAIC_PAWN_BEHIND_MISSED, "algebraic-pawn-behind-missed", "algebraic.pawn",
      "A pawn that steps sideways is not told from the one behind the point", "notations=algebraic")
FAULT(WXF_BLACK_COUNTS_RED_FILES, "wxf-black-counts-red-files", "notation.file",
      "Black's files are counted from Red's right", "notations=algebraic")
FAULT(WXF_BLACK_GOES_BACKWARD, "wxf-black-goes-backward", "notation.direction",
      "Black's forward and backward are exchanged", "notations=algebraic")
FAULT(WXF_HORSE_COUNTS_RANKS, "wxf-horse-counts-ranks", "notation.direction",
      "A horse's text ends with the ranks moved, and not the file reached", "notations=algebraic")
FAULT(WXF_TANDEM_UNNOTICED, "wxf-tandem-unnoticed", "notation.tandem",
      "Two pieces on one file are both named by the file", "notations=algebraic")
FAULT(WXF_BLACK_FRONT_IS_REAR, "wxf-black-front-is-rear", "notation.tandem",
      "Black's front and rear are exchanged", "notations=algebraic")
FAULT(WXF_GUARDS_IN_TANDEM, "wxf-guards-in-tandem", "notation.tandem",
      "Advisors and elephants on one file are named front and rear", "notations=algebraic")
FAULT(WXF_SECOND_FILE_UNNOTICED, "wxf-second-file-unnoticed", "notation.tandem",
      "Doubled pawns on two files get the same texts", "notations=algebraic")
FAULT(CHINESE_SECOND_FILE_UNNOTICED, "chinese-second-file-unnoticed", "notation.tandem",
      "Doubled pawns on two files get the same Chinese texts", "notations=algebraic")
FAULT(CHINESE_NO_MIDDLE, "chinese-no-middle", "notation.tandem",
      "The middle of three pawns on a file is called the rear one", "notations=algebraic")
FAULT(CHINESE_BLACK_IN_NUMERALS, "chinese-black-in-numerals", "notation.file",
      "Black's moves are written in Chinese numerals", "notations=algebraic")
FAULT(CHINESE_FILE_MEANS_FRONT, "chinese-file-means-front", "notation.plain",
      "A text that gives only the file of two pieces is read as the front one's move",
      "notations=algebraic")

FAULT(SYNTAX_RANKS_NOT_COUNTED, "syntax-ranks-not-counted", "position.syntax",
      "A FEN may have any number of ranks", "valid=both")
FAULT(SYNTAX_SHORT_RANK, "syntax-short-rank", "position.syntax",
      "A rank of a FEN may have too few points", "valid=both")
FAULT(SYNTAX_LONG_RANK, "syntax-long-rank", "position.syntax",
      "A rank of a FEN may have too many points", "valid=both")
FAULT(SYNTAX_LAST_RANK_UNCHECKED, "syntax-last-rank-unchecked", "position.syntax",
      "The last rank of a FEN may have any length", "valid=both")
FAULT(SYNTAX_ANY_LETTER, "syntax-any-letter", "position.syntax",
      "Any character of a FEN is taken for a piece", "valid=both")
FAULT(SYNTAX_ANY_SIDE, "syntax-any-side", "position.syntax",
      "Anything is taken for the side to move", "valid=both")

FAULT(PERFT_TESTS_WRONG_GENERAL, "perft-tests-wrong-general", "move.list",
      "Perft drops the moves that give check, and keeps those that leave the mover in check")

FAULT(MATE_SEARCH_RAISES, "mate-search-raises", "crash",
      "The search for mate raises an error if a pawn on file a or i has crossed the river")
FAULT(HORSE_SEGFAULTS, "horse-segfaults", "crash",
      "The program dies when a horse on file b or h of the far back rank looks off the board")
FAULT(BOARD_SHARED, "board-shared", "unstable",
      "The pieces that moved in one game are still on the board in the next")
