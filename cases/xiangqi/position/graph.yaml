# What a program must answer to `valid`. The reference answers as a program that says valid=both.
# Under E5 the rule is the one that the position comes nearest to breaking.
game: xiangqi
scope: position
title: 局面是否有效 Is the position valid?

causes:
  C1:
    fact: ten-ranks
    text: 写了十条横线 The text has ten ranks
  C2:
    fact: nine-points
    text: 每条横线九个点 Each rank has nine points
    undefined when: not C1
  C3:
    fact: known-letters
    text: 每个字母都是棋子 Each letter is a piece
    undefined when: not C2
  C4:
    fact: known-side
    text: 写明了走棋方 It names the side to move
    undefined when: not C3
  C5:
    fact: both-generals
    text: 双方都有帅（将） Each side has a general
    undefined when: not C4
  C6:
    fact: too-many
    text: 某种棋子多于开局时 A side has more of a kind than at the opening
    undefined when: not C5
  C7:
    fact: points-reachable
    text: 棋子都在走得到的点上 Each piece is on a point that it can reach
    undefined when: (not C5) or C6
  C8:
    fact: pawns-doubled
    text: 未过河的两个兵（卒）同线 Two pawns share a file before the river
    undefined when: not C7
  C9:
    fact: generals-face
    text: 将帅照面 The generals face each other
    undefined when: (not C7) or C8
  C10:
    fact: waiting-in-check
    text: 不走棋的一方正被将军 The side that is not to move is in check
    undefined when: (not C7) or C8
  C11:
    fact: profile king-capture
    text: 规则档为吃将 The profile is king-capture
    undefined when: not (C9 or C10)
  C12:
    fact: option facing=forbidden
    text: 选项禁止照面 The option is facing=forbidden
    undefined when: not (C9 and C11)
  C13:
    fact: hello valid=syntax
    text: 程序声明只检查写法 The program says valid=syntax
  C14:
    fact: hello valid=both
    text: 程序声明写法和局面都检查 The program says valid=both
    undefined when: C4 or C13

nodes:
  N21: C1 and C2 and C3 and C4               # the text is well formed
  N22: C5 and not C6 and C7 and not C8       # the pieces are possible
  N23: C9 and (not C11 or C12)               # the generals face, and may not
  N24: C10 and not C11                       # a check was left unanswered, and may not be
  N25: N21 and N22 and not N23 and not N24   # the position could occur
  N26: (N21 and not C13) or (not N21 and (C13 or C14))  # the program checks for this kind of flaw

effects:
  E5:
    when: N25
    rules:
      position.facing: C9
      position.check: C10
      position.army: always
  E6:
    when: not N25 and N26
    rules:
      position.syntax: not N21
      position.army: not C5 or C6
      position.points: not C7 or C8
      position.facing: N23
      position.check: N24
  E9:
    when: not N25 and not N26
    rules:
      position.syntax: not N21
      position.army: not C5 or C6
      position.points: not C7 or C8
      position.facing: N23
      position.check: N24
