# The general moves one point along a file or rank and stays in the palace.
# Under facing=capture it may also fly along an open file to take the other general.
game: xiangqi
scope: general
title: 帅 The general

causes:
  C1:
    fact: destination-on-board
    text: 落点在棋盘上 The destination is on the board
  C2:
    fact: shape 0x1
    text: 直走一步 The move is one point along a line
  C3:
    fact: destination-in-palace
    text: 落点在己方九宫内 The destination is in its own palace
    undefined when: not C1
  C4:
    fact: option facing=capture
    text: 允许飞将 The option facing=capture is set
  C5:
    fact: same-file
    text: 落点与起点在同一纵线上 The move is along a file
  C6:
    fact: between 0
    text: 中间无棋子 No piece stands between
    undefined when: not C5
  C7:
    fact: destination own
    text: 落点处为己方棋子 An own piece stands there
    undefined when: not C1
  C8:
    fact: destination empty
    text: 落点处无棋子 The destination is empty
    undefined when: not C1
  C9:
    fact: destination enemy
    text: 落点处为对方棋子 An enemy other than the general stands there
    undefined when: not C1
  C10:
    fact: destination enemy-general
    text: 落点处为对方老将 The enemy general stands there
    undefined when: not C1

nodes:
  N11: C1 and C2 and C3                       # steps
  N12: not C2 and C4 and C5 and C6 and C10    # flies

constraints:
  - O: [C7, C8, C9, C10]

effects:
  E1:
    when: (not N11 and not N12) or C7
    rules:
      board.bounds: not C1
      general.step: not C2
      general.palace: C1 and not C3
      move.own-piece: C7
  E2:
    when: N11 and C8
    rules: [general.step]
  E3:
    when: N11 and C9
    rules: [move.capture, general.step]
  E4:
    when: (N11 and C10) or N12
    rules: [end.general-captured]
