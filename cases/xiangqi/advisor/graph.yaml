# The advisor moves one point diagonally and stays in the palace.
game: xiangqi
scope: advisor
title: 仕 The advisor

causes:
  C1:
    fact: destination-on-board
    text: 落点在棋盘上 The destination is on the board
  C2:
    fact: shape 1x1
    text: 斜走一步 The move is one point diagonally
  C3:
    fact: destination-in-palace
    text: 落点在己方九宫内 The destination is in its own palace
    undefined when: not C1
  C4:
    fact: destination own
    text: 落点处为己方棋子 An own piece stands there
    undefined when: not C1
  C5:
    fact: destination empty
    text: 落点处无棋子 The destination is empty
    undefined when: not C1
  C6:
    fact: destination enemy
    text: 落点处为对方棋子 An enemy other than the general stands there
    undefined when: not C1
  C7:
    fact: destination enemy-general
    text: 落点处为对方老将 The enemy general stands there
    undefined when: not C1

nodes:
  N11: C1 and C2 and C3

constraints:
  - O: [C4, C5, C6, C7]

effects:
  E1:
    when: not N11 or C4
    rules:
      board.bounds: not C1
      advisor.step: not C2
      advisor.palace: C1 and not C3
      move.own-piece: C4
  E2:
    when: N11 and C5
    rules: [advisor.step]
  E3:
    when: N11 and C6
    rules: [move.capture, advisor.step]
  E4:
    when: N11 and C7
    rules: [end.general-captured]
