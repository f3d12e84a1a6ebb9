# The pawn moves one point forward, and once across the river one point sideways too.
game: xiangqi
scope: pawn
title: 兵 The pawn

causes:
  C1:
    fact: destination-on-board
    text: 落点在棋盘上 The destination is on the board
  C2:
    fact: forward 1
    text: 向前一步 The move is one point forward
  C3:
    fact: sideways 1
    text: 横走一步 The move is one point sideways
  C4:
    fact: backward 1
    text: 后退一步 The move is one point back
  C5:
    fact: origin-across-river
    text: 已过河 The pawn has crossed the river
  C6:
    fact: destination own
    text: 落点处为己方棋子 An own piece stands there
    undefined when: not C1
  C7:
    fact: destination empty
    text: 落点处无棋子 The destination is empty
    undefined when: not C1
  C8:
    fact: destination enemy
    text: 落点处为对方棋子 An enemy other than the general stands there
    undefined when: not C1
  C9:
    fact: destination enemy-general
    text: 落点处为对方老将 The enemy general stands there
    undefined when: not C1

nodes:
  N10: C2 or (C3 and C5)
  N11: C1 and N10

constraints:
  - E: [C2, C3, C4]
  - O: [C6, C7, C8, C9]

effects:
  E1:
    when: not N11 or C6
    rules:
      board.bounds: not C1
      pawn.step: not C2 and not C3 and not C4
      pawn.backward: C4
      pawn.river: C3 and not C5
      move.own-piece: C6
  E2:
    when: N11 and C7
    rules:
      pawn.step: C2
      pawn.river: C3
  E3:
    when: N11 and C8
    rules: [move.capture, pawn.step]
  E4:
    when: N11 and C9
    rules: [end.general-captured]
