/* Every fault: FAULT(constant, name, the rules that a person would blame, description, and the
 * options or flag that it needs or NULL). `qiref coverage` shows the descriptions to users. */

FAULT(LAST_HOLE_MISSING, "last-hole-missing", "board.bounds",
      "No move may end in hole 120, the bottom tip", NULL)
FAULT(LEFT_TIP_MISSING, "left-tip-missing", "board.bounds",
      "No move may end in hole 10, the upper left tip", NULL)
FAULT(STEP_WRAPS_AROUND, "step-wraps-around", "board.bounds,step.adjacent,hop.line",
      "A step off the end of a row comes back in the next row", NULL)
FAULT(HOP_WRAPS_AROUND, "hop-wraps-around", "board.bounds,hop.line,step.adjacent",
      "A hop off the end of a row comes back in the next row", NULL)
FAULT(CHAIN_LANDS_IN_NOTCH, "chain-lands-in-notch", "board.bounds,hop.chain",
      "A chain may land outside the star, between two corners, and hop back in", NULL)

FAULT(TURN_UNCHECKED, "turn-unchecked", "turn.order", "Any player's marbles may move", NULL)
FAULT(FIRST_SEAT_ALWAYS_STARTS, "first-seat-always-starts", "turn.order",
      "The player to move in a position is ignored", NULL)
FAULT(TURN_ALWAYS_CLOCKWISE, "turn-always-clockwise", "turn.order",
      "The turn goes clockwise whatever the order of the seats", NULL)
FAULT(TURN_BETWEEN_TWO_SEATS, "turn-between-two-seats", "turn.order",
      "After the second seat the turn goes back to the first", NULL)
FAULT(HOP_KEEPS_TURN, "hop-keeps-turn", "turn.order,history.play", "A player who hops moves again",
      NULL)
FAULT(PASS_ALWAYS_ALLOWED, "pass-always-allowed", "turn.pass", "A player may pass at any time",
      NULL)
FAULT(PASS_NEVER_ALLOWED, "pass-never-allowed", "turn.pass", "A player with no move cannot pass",
      NULL)
FAULT(PASS_OVERLOOKS_HOPS, "pass-overlooks-hops", "turn.pass",
      "A player who can hop but not step may pass", NULL)
FAULT(PASS_KEEPS_TURN, "pass-keeps-turn", "turn.pass,turn.order,history.play",
      "A player who passes is to move again", NULL)
FAULT(FINISHED_PLAYER_MOVES, "finished-player-moves", "turn.finished",
      "Under finish=all, a player who has finished is not passed over", "finish=all")
FAULT(ONE_FINISHED_PLAYER_SKIPPED, "one-finished-player-skipped", "turn.finished",
      "Under finish=all, of two finished players in a row, only one is passed over", "finish=all")
FAULT(FINISHED_MARBLES_REMOVED, "finished-marbles-removed", "turn.finished,history.play",
      "Under finish=all, a player's marbles leave the board when they finish", "finish=all")

FAULT(RING_RETURNS, "ring-returns", "move.return",
      "A chain that runs in a ring may end where it began", NULL)
FAULT(MARBLE_STAYS_PUT, "marble-stays-put", "move.return", "Any marble may move to its own hole",
      NULL)
FAULT(STEP_LANDS_ON_ENEMY, "step-lands-on-enemy", "move.occupied",
      "A step may end on another player's marble", NULL)
FAULT(HOP_LANDS_ON_MARBLE, "hop-lands-on-marble", "move.occupied", "A hop may end on a marble",
      NULL)
FAULT(MOVE_LISTED_PER_PATH, "move-listed-per-path", "move.list",
      "A move that two paths lead to is listed twice", NULL)
FAULT(VISITED_HOLES_SHARED, "visited-holes-shared", "move.list,hop.chain",
      "In a list, no two marbles hop to the same hole", NULL)

FAULT(NO_STEP_UP_LEFT, "no-step-up-left", "step.adjacent", "No step goes up and to the left", NULL)
FAULT(NO_SIDEWAYS_STEPS, "no-sideways-steps", "step.adjacent", "No step goes along a row", NULL)
FAULT(NO_BACKWARD_STEPS, "no-backward-steps", "step.adjacent", "No step leads away from the goal",
      NULL)
FAULT(STEP_STRAIGHT_DOWN, "step-straight-down", "step.adjacent,hop.line",
      "A marble may step two rows straight up or down", NULL)
FAULT(STEP_THEN_HOP, "step-then-hop", "step.alone", "A chain may begin with a step", NULL)
FAULT(HOP_THEN_STEP, "hop-then-step", "step.alone", "A chain may end with a step", NULL)

FAULT(NO_HOP_DOWN_RIGHT, "no-hop-down-right", "hop.line", "No hop goes down and to the right", NULL)
FAULT(NO_BACKWARD_HOPS, "no-backward-hops", "hop.line", "No hop leads away from the goal", NULL)
FAULT(HOP_BENDS, "hop-bends", "hop.line,step.alone", "A hop may turn by 60 degrees over the marble",
      NULL)
FAULT(HOP_CUTS_ACROSS_NOTCH, "hop-cuts-across-notch", "hop.line,step.alone,board.bounds",
      "A hop may bend around the notch between two corners", NULL)
FAULT(HOP_OVER_TWO, "hop-over-two", "hop.line,step.adjacent,step.alone",
      "A hop may cross two marbles in a row", NULL)
FAULT(HOP_OVER_OWN_ONLY, "hop-over-own-only", "hop.over",
      "Only the mover's own marbles can be crossed", NULL)
FAULT(HOP_OVER_ENEMY_ONLY, "hop-over-enemy-only", "hop.over",
      "Only other players' marbles can be crossed", NULL)
FAULT(HOP_OVER_TWO_ARMIES_ONLY, "hop-over-two-armies-only", "hop.over",
      "Only the mover's and the opposite player's marbles can be crossed", NULL)
FAULT(HOP_OVER_EMPTY, "hop-over-empty", "hop.over", "A hop may cross an empty hole", NULL)
FAULT(JUMPS_ALWAYS_LONG, "jumps-always-long", "hop.adjacent",
      "Long jumps are allowed without jumps=long", NULL)
FAULT(NO_CHAINS, "no-chains", "hop.chain", "A move is one hop at the most", NULL)
FAULT(CHAIN_CUT_AT_THREE, "chain-cut-at-three", "hop.chain", "A chain has three hops at the most",
      NULL)
FAULT(CHAIN_CUT_AT_SIX, "chain-cut-at-six", "hop.chain", "A chain has six hops at the most", NULL)
FAULT(CHAIN_CANNOT_TURN, "chain-cannot-turn", "hop.chain",
      "A chain goes on only in the direction of its first hop", NULL)
FAULT(CHAIN_CANNOT_STOP, "chain-cannot-stop", "hop.chain", "A chain must go on while it can", NULL)
FAULT(CHAIN_TAKES_FIRST_BRANCH, "chain-takes-first-branch", "hop.chain",
      "Where a chain forks, only one branch is searched", NULL)
FAULT(CHAIN_CANNOT_GO_BACK, "chain-cannot-go-back", "hop.chain",
      "Only the first hop may lead away from the goal", NULL)
FAULT(PATH_JUDGED_BY_ENDS, "path-judged-by-ends", "hop.chain,step.alone,move.occupied",
      "The landings of a whole path are not looked at", NULL)

FAULT(LONG_JUMPS_IGNORED, "long-jumps-ignored", "hop.long",
      "Under jumps=long, only adjacent marbles can be crossed", "jumps=long")
FAULT(LONG_JUMP_NOT_LIFTED, "long-jump-not-lifted", "hop.long",
      "Under jumps=long, the moving marble stays in its hole during the search", "jumps=long")
FAULT(LONG_JUMP_FIRST_HOP_ONLY, "long-jump-first-hop-only", "hop.long",
      "Under jumps=long, only the first hop of a chain may be long", "jumps=long")
FAULT(LONG_JUMP_SHORT_REACH, "long-jump-short-reach", "hop.long",
      "Under jumps=long, a marble more than three holes away cannot be crossed", "jumps=long")
FAULT(LONG_JUMP_FAR_SIDE_UNCHECKED, "long-jump-far-side-unchecked", "hop.long",
      "Under jumps=long, marbles between the crossed one and the landing are overlooked",
      "jumps=long")
FAULT(LONG_JUMP_NEAR_SIDE_UNCHECKED, "long-jump-near-side-unchecked", "hop.long",
      "Under jumps=long, marbles before the crossed one are overlooked", "jumps=long")

FAULT(CORNERS_NEVER_OPEN, "corners-never-open", "corner.rest",
      "No marble may rest in a foreign corner even when corners are open", NULL)
FAULT(CORNERS_PASS_IGNORED, "corners-pass-ignored", "corner.rest",
      "Under corners=pass, a marble may rest in any corner", "corners=pass")
FAULT(CORNERS_PASS_STEPS_UNCHECKED, "corners-pass-steps-unchecked", "corner.rest",
      "Under corners=pass, a step may end in a foreign corner", "corners=pass")
FAULT(CORNERS_PASS_IS_CLOSED, "corners-pass-is-closed", "corner.rest",
      "Under corners=pass, a chain may not pass through a foreign corner", "corners=pass")
FAULT(CORNERS_PASS_BARS_HOME, "corners-pass-bars-home", "corner.rest",
      "Under corners=pass, a marble may not come back to its own corner", "corners=pass")
FAULT(CORNERS_CLOSED_IGNORED, "corners-closed-ignored", "corner.land",
      "Under corners=closed, a marble may land in any corner", "corners=closed")
FAULT(CORNERS_CLOSED_IS_PASS, "corners-closed-is-pass", "corner.land",
      "Under corners=closed, a chain may pass through a foreign corner", "corners=closed")
FAULT(CORNERS_CLOSED_IF_SEATED, "corners-closed-if-seated", "corner.land",
      "Under corners=closed, a corner that is nobody's start stays open", "corners=closed")
FAULT(UNUSED_CORNERS_IGNORED, "unused-corners-ignored", "corner.unused,corner.rest,corner.land",
      "Under unused-corners=open, a corner that nobody uses is barred too",
      "corners=pass unused-corners=open")
FAULT(UNUSED_CORNERS_INCLUDE_GOALS, "unused-corners-include-goals",
      "corner.unused,corner.rest,corner.land",
      "Under unused-corners=open, a corner that is only another player's goal is open",
      "corners=pass unused-corners=open")
FAULT(FIFTH_ROW_OPEN, "fifth-row-open", "corner.fifteen,corner.rest,corner.land",
      "Under marbles=15 and corners=pass, a marble may rest in a foreign corner's fifth row",
      "corners=pass marbles=15")
FAULT(FIFTH_ROW_ENDS_BARRED, "fifth-row-ends-barred", "corner.fifteen,corner.rest,corner.land",
      "Under marbles=15 and corners=pass, a hole that the goal shares with a neighbour is barred",
      "corners=pass marbles=15")

FAULT(GOAL_NEVER_LEFT, "goal-never-left", "goal.leave",
      "No marble may leave its goal even without leave-goal=no", NULL)
FAULT(LEAVE_GOAL_IGNORED, "leave-goal-ignored", "goal.leave",
      "Under leave-goal=no, a marble may leave its goal", "leave-goal=no")
FAULT(LEAVE_GOAL_HOPS_UNCHECKED, "leave-goal-hops-unchecked", "goal.leave",
      "Under leave-goal=no, a marble may hop out of its goal", "leave-goal=no")
FAULT(GOAL_FREEZES_MARBLES, "goal-freezes-marbles", "goal.leave",
      "Under leave-goal=no, a marble in its goal cannot move at all", "leave-goal=no")
FAULT(GOAL_BARS_HOPPING_THROUGH, "goal-bars-hopping-through", "goal.leave",
      "Under leave-goal=no, a marble may not hop out of its goal and back in", "leave-goal=no")
FAULT(GOAL_CHAIN_IGNORED, "goal-chain-ignored", "goal.chain",
      "Under leave-goal=never, a chain may leave the goal in passing", "leave-goal=never")
FAULT(GOAL_CHAIN_ENTRY_UNCHECKED, "goal-chain-entry-unchecked", "goal.chain",
      "Under leave-goal=never, a chain that enters the goal may leave it again", "leave-goal=never")
FAULT(GOAL_CHAIN_STOPS_AT_ENTRY, "goal-chain-stops-at-entry", "goal.chain,hop.chain",
      "Under leave-goal=never, a chain that enters the goal cannot go on within it",
      "leave-goal=never")

FAULT(WIN_WITH_NINE, "win-with-nine", "end.win", "Nine marbles in the goal win", NULL)
FAULT(GOAL_TIP_UNCHECKED, "goal-tip-unchecked", "end.win", "The tip of the goal need not be filled",
      NULL)
FAULT(WRONG_GOAL_FOR_CORNER_2, "wrong-goal-for-corner-2", "end.win", "Corner 2's goal is corner 6",
      NULL)
FAULT(CORNER_4_NEVER_WINS, "corner-4-never-wins", "end.win",
      "Corner 4 is never found to have finished", NULL)
FAULT(WIN_ALWAYS_FILLED, "win-always-filled", "end.win,end.filled",
      "Others' marbles help to fill the goal even without win=filled", NULL)
FAULT(FILLED_IGNORED, "filled-ignored", "end.filled", "Under win=filled, only ten own marbles win",
      "win=filled")
FAULT(FILLED_WITHOUT_OWN_MARBLE, "filled-without-own-marble", "end.filled",
      "Under win=filled, a full goal wins with none of the player's marbles in it", "win=filled")
FAULT(FILLED_CHECKED_FOR_MOVER, "filled-checked-for-mover", "end.filled",
      "Under win=filled, a goal that another player's move fills is overlooked", "win=filled")
FAULT(FINISH_ALL_IGNORED, "finish-all-ignored", "end.ranks",
      "Under finish=all, the first to finish ends the game", "finish=all")
FAULT(LAST_PLAYER_PLAYS_ON, "last-player-plays-on", "end.ranks",
      "Under finish=all, the game goes on until everyone has finished", "finish=all")
FAULT(LAST_FINISHER_WINS, "last-finisher-wins", "end.ranks",
      "Under finish=all, the winner is the one whose finish ended the game", "finish=all")
FAULT(FIFTEEN_WINS_WITH_TEN, "fifteen-wins-with-ten", "end.win,corner.fifteen",
      "Under marbles=15, the goal's fifth row need not be filled", "marbles=15")
FAULT(TURN_LIMIT_IGNORED, "turn-limit-ignored", "end.turn-limit",
      "Under turn-limit, no game is ever drawn", "turn-limit=30")
FAULT(TURN_LIMIT_LATE, "turn-limit-late", "end.turn-limit",
      "Under turn-limit, the draw comes one turn late", "turn-limit=30")
FAULT(TURN_LIMIT_EARLY, "turn-limit-early", "end.turn-limit",
      "Under turn-limit, the draw comes one turn early", "turn-limit=30")
FAULT(TURN_LIMIT_COUNTS_ROUNDS, "turn-limit-counts-rounds", "end.turn-limit",
      "Under turn-limit, a round of all the players counts as one turn", "turn-limit=30")
FAULT(TURN_LIMIT_SKIPS_PASS, "turn-limit-skips-pass", "end.turn-limit",
      "Under turn-limit, a pass is not counted", "turn-limit=30")
FAULT(TURN_LIMIT_BEATS_WIN, "turn-limit-beats-win", "end.turn-limit,end.win",
      "Under turn-limit, a win on the last turn is a draw", "turn-limit=30")

FAULT(FIVE_SEATS_VALID, "five-seats-valid", "position.seats", "Five players are taken for a game",
      NULL)
FAULT(SHORT_ARMY_VALID, "short-army-valid", "position.army",
      "A player may have fewer than ten marbles", NULL)
FAULT(UNSEATED_MARBLES_VALID, "unseated-marbles-valid", "position.army",
      "A corner without a player may have marbles", NULL)
FAULT(FOREIGN_CORNER_VALID, "foreign-corner-valid", "position.corner",
      "Under corners=pass, a marble may stand in a foreign corner", "corners=pass")
FAULT(FINISHED_TURN_VALID, "finished-turn-valid", "position.turn",
      "Under finish=all, it may be the turn of a player who has finished", "finish=all")
FAULT(FIFTEEN_NEIGHBOURS_VALID, "fifteen-neighbours-valid", "position.seats",
      "Under marbles=15, players may start in neighbouring corners", "marbles=15")

FAULT(HOP_CAPTURES, "hop-captures", "history.play",
      "A single hop takes another player's marble off the board", NULL)
FAULT(MOVE_LEAVES_COPY, "move-leaves-copy", "history.play",
      "A chain's marble also stays where it began", NULL)
FAULT(REFUSED_CHAIN_STOPS_HALFWAY, "refused-chain-stops-halfway", "history.refusal",
      "A refused chain leaves its marble at the last good landing", NULL)
FAULT(REFUSED_CHAIN_LIFTS_MARBLE, "refused-chain-lifts-marble", "history.refusal",
      "The marble of a refused hop or chain is not put back", NULL)
FAULT(REFUSAL_PASSES_TURN, "refusal-passes-turn", "history.refusal",
      "A refused move passes the turn", NULL)
FAULT(UNDO_KEEPS_TURN, "undo-keeps-turn", "history.undo", "Undo does not give the turn back", NULL)
FAULT(UNDO_TURNS_FORWARD, "undo-turns-forward", "history.undo",
      "Undo hands the turn to the next seat, which is right for two players", NULL)
FAULT(UNDO_LEAVES_COPY, "undo-leaves-copy", "history.undo",
      "Undo puts a hopping marble back without emptying its end", NULL)
FAULT(UNDO_SKIPS_PASS, "undo-skips-pass", "history.undo",
      "A pass is not counted among the plies to take back", NULL)

FAULT(OPENING_LACKS_MARBLE, "opening-lacks-marble", "position.opening",
      "The game begins without the marble in hole 114", "--start-only")

FAULT(EDGE_MARBLE_RAISES, "edge-marble-raises", "crash",
      "Seeking the moves of a marble at either end of the middle row raises an error", NULL)
FAULT(BOARD_SHARED, "board-shared", "unstable",
      "The marbles that moved in one game are still on the board in the next", NULL)
