# The elephant moves two points diagonally and stays on its own side of the river.
# A piece on the point between, its eye, blocks it.
game: xiangqi
scope: elephant
title: 相 The elephant

causes:
  C1:
    fact: destination-on-board
    text: 落点在棋盘上 The destination is on the board
  C2:
    fact: shape 2x2
    text: 落点与起点构成田字 The move is two points diagonally
  C3:
    fact: destination-across-river
    text: 落点在河对岸 The destination is across the river
    undefined when: not C1
  C4:
    fact: eye-empty
    text: 象眼无棋子 The eye is empty
    undefined when: not C2
  C5:
    fact: destination own
    text: 落点处为己方棋子 An own piece stands there
    undefined when: not C1
  C6:
    fact: destination empty
    text: 落点处无棋子 The destination is empty
    undefined when: not C1
  C7:
    fact: destination enemy
    text: 落点处为对方棋子 An enemy other than the general stands there
    undefined when: not C1
  C8:
    fact: destination enemy-general
    text: 落点处为对方老将 The enemy general stands there
    undefined when: not C1

nodes:
  N11: C1 and C2 and not C3 and C4

constraints:
  - O: [C5, C6, C7, C8]

effects:
  E1:
    when: not N11 or C5
    rules:
      board.bounds: not C1
      elephant.step: not C2
      elephant.river: C3
      elephant.eye: C2 and not C4
      move.own-piece: C5
  E2:
    when: N11 and C6
    rules: [elephant.step]
  E3:
    when: N11 and C7
    rules: [move.capture, elephant.step]
  E4:
    when: N11 and C8
    rules: [end.general-captured]
