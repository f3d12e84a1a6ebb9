# The horse moves one point along a line and then one diagonally outward.
# A piece on the first of those points, its leg, blocks it.
game: xiangqi
scope: horse
title: 马 The horse

causes:
  C1:
    fact: destination-on-board
    text: 落点在棋盘上 The destination is on the board
  C2:
    fact: shape 1x2
    text: 落点与起点构成日字 The move is one by two points
  C3:
    fact: leg-empty
    text: 马腿无棋子 The leg is empty
    undefined when: not C2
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
      horse.step: not C2
      horse.leg: C2 and not C3
      move.own-piece: C4
  E2:
    when: N11 and C5
    rules: [horse.step]
  E3:
    when: N11 and C6
    rules: [move.capture, horse.step]
  E4:
    when: N11 and C7
    rules: [end.general-captured]

split: {at: N11, before: reach, after: landing}
