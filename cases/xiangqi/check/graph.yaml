# What lies across pieces: the turn, facing generals, check and the end of the game.
# A general is attacked when some enemy move has effect E4 in that piece's graph.
# The rule `inherited` is the one that the moving piece's graph gives.
game: xiangqi
scope: across
title: 将军与胜负 Check and the end of the game

causes:
  C1:
    fact: points-on-board
    text: 起点和落点都在棋盘上 Both points are on the board
  C2:
    fact: origin-own
    text: 起点处为走子方的棋子 The side to move has a piece on the origin
    undefined when: not C1
  C3:
    fact: piece-may-move
    text: 符合该棋子的走法 The piece's graph allows the move
    undefined when: not C2
  C4:
    fact: takes-general
    text: 吃掉对方老将 It takes the general
    undefined when: not C3
  C5:
    fact: profile standard
    text: 采用标准规则 The profile is standard
    undefined when: (not C3) or C4
  C6:
    fact: option facing=forbidden
    text: 禁止将帅照面 The option facing=forbidden is set
    undefined when: (not C3) or C4
  C7:
    fact: facing-after
    text: 走后将帅照面 The generals face afterwards
    undefined when: not C5 and not C6
  C8:
    fact: attacked-after
    text: 走后己方被将军 The mover's general is attacked afterwards
    undefined when: not C5
  C9:
    fact: reply-exists
    text: 对方有合法着法 The opponent has a legal reply
    undefined when: (not C5) or C7 or C8
  C10:
    fact: gives-check
    text: 走后对方被将军 The opponent is in check afterwards
    undefined when: (not C5) or C7 or C8
  C11:
    fact: attacked-before
    text: 走前己方被将军 The mover's general was attacked before
    undefined when: not C5
  C12:
    fact: takes-piece
    text: 吃掉对方其他棋子 It takes another piece
    undefined when: (not C3) or C4

nodes:
  N21: C1 and C2 and C3             # the piece can go there
  N22: (C5 or C6) and C7            # the generals would face, and may not
  N23: C5 and C8                    # the general would be attacked, and may not be
  N24: N21 and not N22 and not N23  # the move is legal
  N25: N24 and C5 and not C9        # it leaves no reply

constraints:
  - E: [C5, C6]
  - M: [E4, E2, E3]

effects:
  E1:
    when: not N24
    rules:
      board.bounds: not C1
      turn.order: C1 and not C2
      inherited: C2 and not C3
      general.facing: N22
      check.unanswered: N23 and C11
      check.exposed: N23 and not C11
  E2:
    when: N24 and not C12
    rules:
      check.unanswered: C11
      inherited: always
  E3:
    when: N24 and C12
    rules:
      check.unanswered: C11
      inherited: always
  E4:
    when: C4 or N25
    rules:
      end.general-captured: C4
      end.checkmate: N25 and C10
      end.stalemate: N25 and not C10
