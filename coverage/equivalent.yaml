# Mutants that change nothing that the public API returns, by game and reason. Each is named by its
# function and its mutated line, as a survivor's diff shows them. The full run fails on an entry that
# names no mutant, or one that a case or tests/test_api.c kills.
xiangqi:
  - en: The added points are off the board, so board.bounds refuses them.
    zh: 多出的点都在棋盘之外，会被 board.bounds 拒绝。
    mutants:
      add_moves_from:
        - for (int rank = (0 - 1); rank < XQ_RANKS; rank++) {
        - for (int rank = 0; rank <= XQ_RANKS; rank++) {
        - for (int rank = 0; rank < (XQ_RANKS + 1); rank++) {
        - for (int file = (0 - 1); file < XQ_FILES; file++) {
        - for (int file = 0; file <= XQ_FILES; file++) {
        - for (int file = 0; file < (XQ_FILES + 1); file++) {
      is_protected:
        - for (int n = (0 - 1); n < XQ_POINTS; n++) {
        - for (int n = 0; n <= XQ_POINTS; n++) {

  - en: The points are in line, so one of the two terms is zero.
    zh: 两点在同一直线上，所以两项中必有一项为零。
    mutants:
      xq_pieces_between:
        - int length = abs(line.files - line.ranks);

  - en: A count or a file's number is never negative.
    zh: 计数和纵线序号不会是负数。
    mutants:
      xq_rook_refusal:
        - if (xq_pieces_between(board, from, to) > 0)
      xq_cannon_refusal:
        - if (!xq_is_occupied(board, to) && xq_pieces_between(board, from, to) > 0)
      xq_position_outcome:
        - if (list.count > 0)
      xq_tournament_outcome:
        - if (repetition.plies > 0)

  - en: A move limit is XQ_NO_LIMIT or above it.
    zh: 限着数不会小于 XQ_NO_LIMIT。
    mutants:
      xq_tournament_outcome:
        - if (limit > XQ_NO_LIMIT && counted_plies(game) >= limit)

  - en: The test only saves time. The weakest threat cannot grow stronger over later moves.
    zh: 这个判断只为节省时间：最弱的一次捉不会因后面的着法而变强。
    mutants:
      pursue:
        - if (0 && (pursuit.weakest == XQ_NO_NEW_THREAT))

  - en: A side cannot check more often than it moves.
    zh: 一方将军的次数不会多于其着数。
    mutants:
      xq_has_checked_too_often:
        - count_checks(&span, checked) < plies / 2;

  - en: A sideways step ends on the rank where it starts.
    zh: 横走一步，起点和终点在同一条横线上。
    mutants:
      xq_pawn_refusal:
        - if (step.files != 0 && !xq_is_across_river(side, to))

  - en: The armies of both sides are held to the same counts, so it does not matter which is first.
    zh: 双方的子力受同样的数量限制，先查哪一方都一样。
    mutants:
      count_pieces:
        - count += piece.kind == kind && piece.side != side;

  - en: In a palace the file is greater than the rank, and a difference has the parity of the sum.
    zh: 在九宫内，纵线序号大于横线序号，而两数之差与两数之和的奇偶相同。
    mutants:
      can_reach:
        - return xq_is_in_palace(side, point) && (point.file - rank) % 2 == 1;

  - en: The constant is the least value that can occur.
    zh: 该常量是可能出现的最小值。
    mutants:
      xq_is_occupied:
        - return xq_piece_at(board, point).kind > XQ_EMPTY;
      xq_move_refusal:
        - if (broken > XQ_RULE_NONE)
      xq_threat_made:
        - if (xq_piece_refusal(&xq_standard, &before->board, attacker, victim) > XQ_RULE_NONE)
      look_up:
        - symbols[row].symbol.is > XQ_SYMBOL_UNKNOWN)

  - en: Where the two are equal, either will do.
    zh: 两者相等时，取哪一个都一样。
    mutants:
      counted_plies:
        - "int known = quiet <= game->plies ? quiet : game->plies;"
      xq_has_checked_too_often:
        - "int plies = row >= loop ? row : loop;"
      note_threats:
        - "strongest = threat >= strongest ? threat : strongest;"
        - "pursuit->weakest = strongest <= pursuit->weakest ? strongest : pursuit->weakest;"

  - en: Both counts start at zero all the same.
    zh: 两个计数照样都从零开始。
    mutants:
      counted_plies:
        - int checks[] = {[XQ_BLACK] = 0, [XQ_BLACK] = 0};

  - en: The loop goes up by one from below its end.
    zh: 循环变量从不超过终点的值起逐一递增。
    mutants:
      counted_plies:
        - for (int ply = game->plies - known; ply < game->plies; ply++) {
      count_checks:
        - for (const XqPly *ply = span->plies; ply < span->plies + span->count; ply++) {
      pursue:
        - for (const XqPly *ply = span->plies; ply < span->plies + span->count; ply++) {

  - en: Equal conduct has been ruled a draw before.
    zh: 双方犯例相同的情形此前已判和。
    mutants:
      ruling_on:
        - "XqResult result = red >= black ? XQ_BLACK_WINS : XQ_RED_WINS;"

  - en: No pointer is below the null pointer.
    zh: 没有比空指针更小的指针。
    mutants:
      chase_of:
        - bool has_one_attacker = memchr(pursuit.has_missed, false, sizeof pursuit.has_missed) > NULL;
      xq_symbol_of:
        - if (numeral > NULL)
        - if (digit > NULL)

  - en: >-
      The other attackers that come here, advisor and elephant, are numbered before the rook, and
      the pawn is the last kind.
    zh: 能走到这里的其他攻击子只有士和象，编号都在车之前；兵是编号最大的兵种。
    mutants:
      is_worth_more:
        - return attacker < XQ_ROOK && victim != XQ_PAWN;
        - return attacker != XQ_ROOK && victim < XQ_PAWN;

  - en: No piece stands behind its side's first rank.
    zh: 没有棋子位于己方底线之后。
    mutants:
      tandem_of:
        - XqTandem tandem = {.count = count_from(board, from, from.file, (0 - 1)),
        - int count = count_from(board, from, file, (0 - 1));

  - en: A file's number is never negative, and the count includes the piece itself.
    zh: 纵线序号不会是负数，而计数包含该棋子本身。
    mutants:
      xq_is_named:
        - if (terms->file > 0 && terms->file != xq_file_number(xq_side_at(board, from), from.file))
        - "int ordinal = terms->file > 0 ? tandem.place : tandem.ordinal;"
        - return tandem.count > 1 && (terms->place == ordinal || terms->place == place_in(tandem));

checkers:
  - en: The constant is the least value that can occur.
    zh: 该常量是可能出现的最小值。
    mutants:
      hop_on:
        - for (; to > CC_NO_HOLE; to = cc_hole_toward(to, direction, 2)) {
      cc_landings_refusal:
        - if (broken > CC_RULE_NONE)
      cc_marble_refusal:
        - if (broken > CC_RULE_NONE)
      is_over:
        - return cc_position_outcome(profile, position).reason > CC_RULE_NONE;
      cc_finishers:
        - finish_of(profile, &position->board, player) > CC_RULE_NONE)
      cc_position_refusal:
        - if (profile->corners > CC_CORNERS_OPEN && has_marble_in_foreign_corner(profile, position))
      cc_position_outcome:
        - profile->turn_limit > 0 && position->turns_played >= profile->turn_limit;
      has_marble_in_foreign_corner:
        - if (owner.player > CC_NOBODY && cc_is_foreign(&owner, hole))

  - en: Under corners=pass a chain lands wherever it does under corners=open.
    zh: 连跳在 corners=pass 下可以落到的孔位与 corners=open 相同。
    mutants:
      cc_chain_refusal:
        - opened.corners = CC_CORNERS_PASS;

  - en: The added element is never read.
    zh: 多出的元素从不会被读取。
    mutants:
      reach_toward:
        - const int reaches[(CC_CORNERS + 1)] = {-point.r, point.q, point.q + point.r,

  - en: No hop is shorter than two.
    zh: 跳的距离不会小于二。
    mutants:
      cc_hop_refusal:
        - if (length > 2 && !mover->profile->long_jumps)

  - en: A marble's path has two holes or more.
    zh: 棋子的路径至少有两个孔位。
    mutants:
      cc_marble_refusal:
        - if (path->count > 2)

  - en: A count or a file's number is never negative.
    zh: 计数和纵线序号不会是负数。
    mutants:
      finish_of:
        - if (profile->filled_wins && own > 0 && count_in_goal(profile, board, player, CC_NOBODY) == 0)

  - en: A position that can be read has two seats or more.
    zh: 能读入的局面至少有两方。
    mutants:
      outcome_on_board:
        - if (profile->plays_on && position->seats.count > 2)

  - en: The added places come round to the mover and the next seat, which are tried anyway.
    zh: 多出的位次绕回到走子方和下一方，不会改变选出的下一方。
    mutants:
      cc_next_player:
        - for (int places = position->seats.count + 1; places > 0; places--) {
        - for (int places = position->seats.count - (1 - 1); places > 0; places--) {

  - en: A pass has CC_NO_HOLE at both ends, and any other move at neither.
    zh: 停着的两端都是 CC_NO_HOLE，其他着法的两端都不是。
    mutants:
      move_marble:
        - if (to == CC_NO_HOLE)

  - en: A seventh corner has neither a seat nor a marble.
    zh: 第七个角既没有玩家，也没有棋子。
    mutants:
      has_possible_armies:
        - for (int player = 1; player <= (CC_CORNERS + 1); player++) {
