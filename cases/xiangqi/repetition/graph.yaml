# How a legal move leaves the game under the tournament profile. A threat is an attack that the graph
# in threat/ rules a chase.
# The rule gives the result. Under E2 and E3, `inherited` lets the game go on, repetition.check and
# repetition.chase lose it for the mover, and the other rules draw it.
# The options that only move a limit are part of the facts: material-draw of C4, checks-in-a-row of C5,
# repeats of C6, and move-limit, checks-counted and fen-counter of C13.
game: xiangqi
scope: repetition
title: 循环与和棋 Repetition and draws

causes:
  C1:
    fact: reply-exists
    text: 对方有合法着法 The opponent has a legal reply
  C2:
    fact: gives-check
    text: 走后对方被将军 The opponent is in check afterwards
    undefined when: C1
  C3:
    fact: takes-piece
    text: 吃子 The move captures
    undefined when: not C1
  C4:
    fact: remains rook horse cannon pawn
    text: 盘上还有车、马、炮或兵（卒） A rook, horse, cannon or pawn remains
    undefined when: not C1
  C5:
    fact: checks-too-often
    text: 连将达到规定次数且局面重复 The mover reaches a limit on checks in a row, and repeats a position
    undefined when: (not C4) or C3
    listed: last
  C6:
    fact: repeated
    text: 同一局面第三次出现 The position occurs for the third time
    undefined when: (not C4) or C3 or C5
  C7:
    fact: mover checks
    text: 走子方每着都将军 Every move of the mover checked
    undefined when: not C6
  C8:
    fact: opponent checks
    text: 对方每着都将军 Every move of the opponent checked
    undefined when: not C6
  C9:
    fact: mover chases-directly
    text: 走子方每着都直接捉同一子 The mover chased one piece by direct threats
    undefined when: (not C6) or C7
  C10:
    fact: opponent chases-directly
    text: 对方每着都直接捉同一子 The opponent chased one piece by direct threats
    undefined when: (not C6) or C8
  C11:
    fact: mover chases-indirectly
    text: 走子方每着都重新捉同一子 The mover chased one piece by new threats
    undefined when: (not C6) or C7 or C8 or C9
  C12:
    fact: opponent chases-indirectly
    text: 对方每着都重新捉同一子 The opponent chased one piece by new threats
    undefined when: (not C6) or C7 or C8 or C10
  C13:
    fact: limit-reached
    text: 未吃子的着数达到限着 The plies counted since a capture reach the limit
    undefined when: (not C4) or C3 or C5 or C6
  C14:
    fact: option repetition=check
    text: 只禁止长将 Only perpetual check is forbidden
    undefined when: not C6
    listed: last
  C15:
    fact: option repetition=draw
    text: 循环一律判和 Any repetition draws
    undefined when: not C6
    listed: last

nodes:
  N41: not C7 and not C8                              # neither side checks perpetually
  N42: not C9 and not C10                              # neither chases directly
  N43: C7 and not C8 and not C15                      # the mover alone checks, and may not
  N44: C8 and not C7 and not C15                      # the opponent does
  N45: N47 and (C9 and not C10 or N42 and C11 and not C12)  # the mover's chase ranks higher
  N46: N47 and (C10 and not C9 or N42 and C12 and not C11)  # the opponent's does
  N47: N41 and not C14 and not C15                    # a chase can decide

constraints:
  - E: [C14, C15]
  - M: [E4, E2]

effects:
  E2:
    when: C1 and not C3
    rules:
      end.material: not C4
      repetition.check: C5 or N43
      repetition.chase: N45
      repetition.draw: C6
      end.move-limit: C13
      inherited: always
  E3:
    when: C3
    rules:
      end.material: not C4
      inherited: always
  E4:
    when: (not C1) or N44 or N46
    rules:
      end.checkmate: C2
      end.stalemate: not C1
      repetition.check: N44
      repetition.chase: N46
