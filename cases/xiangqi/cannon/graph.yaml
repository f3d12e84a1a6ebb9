# The cannon moves like a rook, but captures by jumping exactly one piece, its screen.
game: xiangqi
scope: cannon
title: 炮 The cannon

causes:
  C1:
    fact: destination-on-board
    text: 落点在棋盘上 The destination is on the board
  C2:
    fact: straight
    text: 落点与起点在同一直线上 The move is along a file or rank
  C3:
    fact: destination own
    text: 落点处为己方棋子 An own piece stands there
    undefined when: not C1
  C4:
    fact: destination empty
    text: 落点处无棋子 The destination is empty
    undefined when: not C1
  C5:
    fact: destination enemy
    text: 落点处为对方棋子 An enemy other than the general stands there
    undefined when: not C1
  C6:
    fact: destination enemy-general
    text: 落点处为对方老将 The enemy general stands there
    undefined when: not C1
  C7:
    fact: between 0
    text: 中间无棋子 No piece stands between
    undefined when: not C2
  C8:
    fact: between 1
    text: 中间恰有一个炮架 Exactly one piece stands between
    undefined when: not C2

nodes:
  N11: C1 and C2
  N12: N11 and C4 and C7            # slides
  N13: N11 and (C5 or C6) and C8    # jumps

constraints:
  - O: [C3, C4, C5, C6]
  - E: [C7, C8]

effects:
  E1:
    when: not N12 and not N13
    rules:
      board.bounds: not C1
      cannon.line: not C2
      move.own-piece: C3
      cannon.path: C2 and not C7 and (C4 or not C1)
      # Also holds for an own piece without one screen, so that no case gives a reason there.
      cannon.screen: N11 and not C4 and not C8
  E2:
    when: N12
    rules: [cannon.line]
  E3:
    when: N13 and C5
    rules: [cannon.screen, move.capture]
  E4:
    when: N13 and C6
    rules: [end.general-captured]
