# Mutants that no case can kill, by game. Each is named by its function and its mutated line, as a
# survivor's diff shows them. An entry that names no survivor fails the full run.
xiangqi:
  - function: add_moves_from
    reason: The added destinations are off the board, so board.bounds refuses them.
    mutants:
      - for (int rank = (0 - 1); rank < XQ_RANKS; rank++) {
      - for (int rank = 0; rank <= XQ_RANKS; rank++) {
      - for (int rank = 0; rank < (XQ_RANKS + 1); rank++) {
      - for (int file = (0 - 1); file < XQ_FILES; file++) {
      - for (int file = 0; file <= XQ_FILES; file++) {
      - for (int file = 0; file < (XQ_FILES + 1); file++) {

  - function: xq_pieces_between
    reason: The points are in line, so one of the two terms is zero.
    mutants:
      - int length = abs(line.files - line.ranks);

  - function: xq_rook_refusal
    reason: A count is never negative.
    mutants:
      - if (xq_pieces_between(board, from, to) > 0)

  - function: xq_cannon_refusal
    reason: A count is never negative.
    mutants:
      - if (!xq_is_occupied(board, to) && xq_pieces_between(board, from, to) > 0)

  - function: xq_position_outcome
    reason: A count is never negative.
    mutants:
      - if (list.count > 0)

  - function: xq_pawn_refusal
    reason: A sideways step ends on the rank where it starts.
    mutants:
      - if (step.files != 0 && !xq_is_across_river(side, to))

  - function: count_pieces
    reason: The armies of both sides are held to the same counts, so it does not matter which is first.
    mutants:
      - count += piece.kind == kind && piece.side != side;

  - function: can_reach
    reason: In a palace the file is greater than the rank, and a difference has the parity of the sum.
    mutants:
      - return xq_is_in_palace(side, point) && (point.file - rank) % 2 == 1;

  - function: xq_position_refusal
    reason: Every other profile comes before king-capture in the enumeration.
    mutants:
      - if (profile->name < XQ_KING_CAPTURE && xq_is_in_check(profile, board, waiting))

  - function: xq_is_occupied
    reason: XQ_EMPTY is the least kind.
    mutants:
      - return xq_piece_at(board, point).kind > XQ_EMPTY;

  - function: xq_move_refusal
    reason: XQ_RULE_NONE is the least rule.
    mutants:
      - if (broken > XQ_RULE_NONE)

  - function: xq_find_general
    reason: The order of the search changes only how soon it ends.
    mutants:
      - "int rank = side != XQ_RED ? n : XQ_RANKS - 1 - n; /* from its own back rank: found sooner */"
      - "int rank = side == XQ_BLACK ? n : XQ_RANKS - 1 - n; /* from its own back rank: found sooner */"

  - function: xq_find_general
    reason: >-
      These differ only for a general outside its palace, which no position that can occur has, and
      so no shipped case. The C tests put a general on every point.
    mutants:
      - for (int n = 0; n < (XQ_RANKS - 1); n++) {
      - for (int file = (0 + 1); file < XQ_FILES; file++) {
      - for (int file = 0; file < (XQ_FILES - 1); file++) {

  - function: counted_plies
    reason: Where the two are equal, either will do.
    mutants:
      - "int known = counted <= game->plies ? counted : game->plies;"

  - function: counted_plies
    reason: Both counts start at zero all the same.
    mutants:
      - int checks[] = {[XQ_BLACK] = 0, [XQ_BLACK] = 0};

  - function: counted_plies
    reason: The loop goes up by one from below its end.
    mutants:
      - for (int ply = game->plies - known; ply < game->plies; ply++) {

  - function: xq_tournament_outcome
    reason: A count is never negative.
    mutants:
      - if (repetition.plies > 0)

  - function: ruling_on
    reason: Equal conduct has been ruled a draw before.
    mutants:
      - "XqResult result = red >= black ? XQ_BLACK_WINS : XQ_RED_WINS;"

  - function: xq_game_repetition
    reason: Without a repetition the span is empty, and no result depends on the conduct found in it.
    mutants:
      - if (0 && (repetition.plies == 0))
      - if (repetition.plies == (0 + 1))
      - if (repetition.plies == (0 - 1))

  - function: xq_game_repetition
    reason: Only `explain` names the victim, so no case can look. test_tournament.c does.
    mutants:
      - repetition.conducts[XQ_RED] = conduct_of(&span, XQ_RED, &repetition.victims[XQ_BLACK]);
      - repetition.conducts[XQ_BLACK] = conduct_of(&span, XQ_BLACK, &repetition.victims[XQ_RED]);

  - function: conduct_of
    reason: Only `explain` names the victim, so no case can look.
    mutants:
      - if (conduct >= worst) {
      - ;

  - function: count_checks
    reason: The loop goes up by one from below its end.
    mutants:
      - for (const XqPly *ply = span->plies; ply < span->plies + span->count; ply++) {

  - function: note_threats
    reason: Where the two are equal, either will do.
    mutants:
      - "strongest = threat >= strongest ? threat : strongest;"
      - "pursuit->weakest = strongest <= pursuit->weakest ? strongest : pursuit->weakest;"

  - function: pursue
    reason: The loop goes up by one from below its end.
    mutants:
      - for (const XqPly *ply = span->plies; ply < span->plies + span->count; ply++) {

  - function: chase_of
    reason: No pointer is below the null pointer.
    mutants:
      - bool has_one_attacker = memchr(pursuit.has_missed, false, sizeof pursuit.has_missed) > NULL;

  - function: is_protected
    reason: The added points are off the board, so board.bounds refuses them.
    mutants:
      - for (int n = (0 - 1); n < XQ_POINTS; n++) {
      - for (int n = 0; n <= XQ_POINTS; n++) {

  - function: is_worth_more
    reason: >-
      The other attackers that come here, advisor and elephant, are numbered before the rook, and
      the pawn is the last kind.
    mutants:
      - return attacker < XQ_ROOK && victim != XQ_PAWN;
      - return attacker != XQ_ROOK && victim < XQ_PAWN;

  - function: xq_attack
    reason: A side whose every move attacks the general has been ruled to check perpetually before.
    mutants:
      - if ( 0 || !can_take(board, attacker, victim))

  - function: xq_threat_made
    reason: Every rule is numbered above XQ_RULE_NONE.
    mutants:
      - if (xq_piece_refusal(&xq_standard, &before->board, attacker, victim) > XQ_RULE_NONE)

  - function: tandem_of
    reason: No piece stands behind its side's first rank.
    mutants:
      - XqTandem tandem = {.count = count_from(board, from, from.file, (0 - 1)),
      - int count = count_from(board, from, file, (0 - 1));

  - function: xq_name_in_tandem
    reason: It writes three or four pawns in another convention, which the cases must accept too.
    mutants:
      - if (notation == XQ_WXF && tandem.total > (2 + 1)) {
      - "terms->place = tandem.count > (3 + 1) ? tandem.place : place_in(tandem);"

  - function: xq_is_named
    reason: A file's number is never negative, and the count includes the piece itself.
    mutants:
      - if (terms->file > 0 && terms->file != xq_file_number(xq_side_at(board, from), from.file))
      - "int ordinal = terms->file > 0 ? tandem.place : tandem.ordinal;"
      - return tandem.count > 1 && (terms->place == ordinal || terms->place == place_in(tandem));

  - function: look_up
    reason: Every other kind of symbol is numbered above XQ_SYMBOL_UNKNOWN.
    mutants:
      - symbols[row].symbol.is > XQ_SYMBOL_UNKNOWN)

  - function: xq_symbol_of
    reason: No pointer is below the null pointer.
    mutants:
      - if (numeral > NULL)
      - if (digit > NULL)

checkers:
  - function: hop_on
    reason: CC_NO_HOLE is below every hole.
    mutants:
      - for (; to > CC_NO_HOLE; to = cc_hole_toward(to, direction, 2)) {

  - function: cc_chain_refusal
    reason: Under corners=pass a chain lands wherever it does under corners=open.
    mutants:
      - opened.corners = CC_CORNERS_PASS;

  - function: cc_landings_refusal
    reason: CC_RULE_NONE is below every rule.
    mutants:
      - if (broken > CC_RULE_NONE)

  - function: cc_corner_of
    reason: The added element is never read.
    mutants:
      - const int reaches[(CC_CORNERS + 1)] = {-point.r, point.q, point.q + point.r,

  - function: cc_is_foreign
    reason: CC_NOBODY is below every corner.
    mutants:
      - return corner > CC_NOBODY && corner != player && corner != cc_goal_of(player);

  - function: cc_hop_refusal
    reason: No hop is shorter than two.
    mutants:
      - if (length > 2 && !mover->profile->long_jumps)

  - function: cc_marble_refusal
    reason: CC_RULE_NONE is below every rule.
    mutants:
      - if (broken > CC_RULE_NONE)

  - function: cc_marble_refusal
    reason: A marble's path has two holes or more.
    mutants:
      - if (path->count > 2)

  - function: is_over
    reason: CC_NOBODY is below every corner.
    mutants:
      - return cc_position_outcome(profile, position).winner > CC_NOBODY;

  - function: cc_legal_moves
    reason: A list with a negative count has no moves to print either.
    mutants:
      - list->count = (0 - 1);

  - function: finish_of
    reason: A count is never negative.
    mutants:
      - if (profile->filled_wins && own > 0 && count_in_goal(board, player, CC_NOBODY) == 0)

  - function: cc_finishers
    reason: CC_RULE_NONE is below every rule.
    mutants:
      - finish_of(profile, &position->board, player) > CC_RULE_NONE)

  - function: cc_position_outcome
    reason: A position has two seats or more.
    mutants:
      - if (profile->plays_on && position->seats.count > 2)

  - function: cc_position_outcome
    reason: >-
      The first place of an empty list holds CC_NOBODY, so the game still goes on. It holds a player
      only after a win has been taken back, and then a case can ask for nothing but the position.
    mutants:
      - if (0 && (ranks.count == 0))
      - if (ranks.count == (0 - 1))

  - function: cc_next_player
    reason: The added places come round to the mover and the next seat, which are tried anyway.
    mutants:
      - for (int places = position->seats.count + 1; places > 0; places--) {
      - for (int places = position->seats.count - (1 - 1); places > 0; places--) {

  - function: move_marble
    reason: A pass has CC_NO_HOLE at both ends, and any other move at neither.
    mutants:
      - if (to == CC_NO_HOLE)

  - function: has_possible_armies
    reason: A seventh corner has neither a seat nor a marble.
    mutants:
      - for (int player = 1; player <= (CC_CORNERS + 1); player++) {

  - function: cc_position_refusal
    reason: CC_CORNERS_OPEN is below the other values.
    mutants:
      - if (profile->corners > CC_CORNERS_OPEN && has_marble_in_foreign_corner(&position->board))
