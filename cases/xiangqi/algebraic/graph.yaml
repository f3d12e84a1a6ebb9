# What the algebraic text of a legal move names of its origin. A like piece is another of the mover's
# pieces of the same kind, and a rival is one that can legally move to the same point.
# The rule gives the text: the rank under algebraic.rank, the file under algebraic.origin and
# algebraic.pawn, and otherwise no origin. To need both takes three of a kind other than pawns, which
# no valid position has. A move that wins is written by the same rules, and is left out.
game: xiangqi
scope: algebraic
title: 代数记谱何时写起点 When does algebraic notation name the origin?

causes:
  C1:
    fact: captures
    text: 这着棋吃子 The move takes a piece
  C2:
    fact: like-in-range
    text: 另一枚同种棋子按走法够得着落点 A like piece is a move of its kind away from the point
  C3:
    fact: like-unblocked
    text: 它不受阻挡 Nothing blocks it
    undefined when: not C2
  C4:
    fact: like-keeps-generals-apart
    text: 它走后将帅不照面 Its move would not leave the generals facing
    undefined when: not C3
  C5:
    fact: like-leaves-no-check
    text: 它走后己方不被将军 Its move would not leave its general in check
    undefined when: not C4
  C6:
    fact: mover-pawn
    text: 走的是兵（卒） The piece is a pawn
    undefined when: not C5
  C7:
    fact: rival-on-file
    text: 两子在同一纵线上 The two stand on one file
    undefined when: (not C5) or C6

nodes:
  N11: C2 and C3 and C4 and C5  # there is a rival

effects:
  E2:
    when: not C1
    rules:
      algebraic.move: not C2
      algebraic.rival: not N11
      algebraic.pawn: C6
      algebraic.origin: not C7
      algebraic.rank: C7
  E3:
    when: C1
    rules:
      algebraic.move: not C2
      algebraic.rival: not N11
      algebraic.pawn: C6
      algebraic.origin: not C7
      algebraic.rank: C7
