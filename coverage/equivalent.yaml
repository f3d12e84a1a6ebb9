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
