# Mutants that change what the public API returns where no case can look, in the form of
# equivalent.yaml. The full run fails unless each passes every case and fails tests/test_api.c.
xiangqi:
  - en: >-
      These differ only on a board with a general outside its palace, or with two of one side. No
      position that can occur is like that, so no shipped case is.
    zh: 只有将帅在九宫之外，或一方有两个将帅时才有差别。这样的局面不可能出现，所以自带的用例里没有。
    mutants:
      xq_find_general:
        - "int rank = side != XQ_RED ? n : XQ_RANKS - 1 - n; /* from its own back rank: found sooner */"
        - "int rank = side == XQ_BLACK ? n : XQ_RANKS - 1 - n; /* from its own back rank: found sooner */"
        - for (int n = 0; n < (XQ_RANKS - 1); n++) {
        - for (int file = (0 + 1); file < XQ_FILES; file++) {
        - for (int file = 0; file < (XQ_FILES - 1); file++) {

  - en: >-
      Without a repetition xq_game_repetition would report perpetual check by both sides. A case
      asks only for the result, which ignores that.
    zh: 没有重复局面时，xq_game_repetition 会报告双方都在长将。用例只询问对局结果，而此时结果不看这一项。
    mutants:
      xq_game_repetition:
        - if (0 && (repetition.plies == 0))
        - if (repetition.plies == (0 + 1))
        - if (repetition.plies == (0 - 1))

  - en: A case cannot ask which piece is chased.
    zh: 用例无法询问被捉的是哪一枚棋子。
    mutants:
      xq_game_repetition:
        - repetition.conducts[XQ_RED] = conduct_of(&span, XQ_RED, &repetition.victims[XQ_BLACK]);
        - repetition.conducts[XQ_BLACK] = conduct_of(&span, XQ_BLACK, &repetition.victims[XQ_RED]);
      conduct_of:
        - if (conduct >= worst) {
        - ;

  - en: >-
      xq_attack would call an attack on the general a threat. No result changes, since a side that
      attacks it with every move is ruled to check perpetually first.
    zh: xq_attack 会把对将帅的攻击算作捉。对局结果不变，因为每一着都攻击将帅的一方已先被判为长将。
    mutants:
      xq_attack:
        - if ( 0 || !can_take(board, attacker, victim))

  - en: Three or four pawns would be written in another convention, which the cases must accept too.
    zh: 三个或四个兵会按另一种习惯记法写出，而用例也必须接受那种记法。
    mutants:
      xq_name_in_tandem:
        - if (notation == XQ_WXF && tandem.total > (2 + 1)) {
        - "terms->place = tandem.count > (3 + 1) ? tandem.place : place_in(tandem);"

  - en: >-
      The first differs only where a text needs its whole origin, which takes an invalid position. The
      second would give a move for an ambiguous text, and a case has only texts that mean its move.
    zh: 第一个只在必须写出完整起点时才有差别，而这只发生在不可能出现的局面里。第二个会把有歧义的记谱读成一步着法，而用例里的记谱都没有歧义。
    mutants:
      xq_algebraic_of:
        - move.to};
      xq_algebraic_completed:
        - if ( 1 && said.from.file == XQ_UNSAID &&

checkers:
  - en: The count would be -1, and a case sees only that no move is listed.
    zh: 着法数会是 -1，而用例只能看到没有列出任何着法。
    mutants:
      cc_legal_moves:
        - list->count = (0 - 1);
