# What is asked of every move. The rule `inherited` is the one that the graph in step/ or chain/
# gives, and under E4 the graph in win/.
game: checkers
scope: turn
title: 轮流走棋 The turn

causes:
  C1:
    fact: game-over
    text: 对局已经结束 The game is over
  C2:
    fact: pass
    text: 停一着 The move is a pass
    undefined when: C1
  C3:
    fact: can-move
    text: 有子可走 The player has another move
    undefined when: not C2
  C4:
    fact: holes-on-board
    text: 所写的棋位都在棋盘上 Every hole that is written is on the board
    undefined when: C1 or C2
  C5:
    fact: origin-own
    text: 起点处为走子方的棋子 The player to move has a marble on the origin
    undefined when: not C4
  C6:
    fact: ends-at-start
    text: 终点就是起点 It ends where it began
    undefined when: not C5
  C7:
    fact: marble-may-move
    text: 符合平移或跳跃的走法 The step or chain graph allows it
    undefined when: (not C5) or C6
  C8:
    fact: wins
    text: 走子方获胜 The win graph makes the mover the winner
    undefined when: not C7
  C9:
    fact: last-turn
    text: 这是限定的最后一着 It is the last turn that turn-limit allows
    undefined when: C1
    listed: last

nodes:
  N11: C2 and not C3  # a forced pass
  N12: N11 or C7      # the move is legal

constraints:
  - M: [E4, E2]

effects:
  E1:
    when: not N12
    rules:
      end.over: C1
      turn.pass: C3
      board.bounds: not C1 and not C2 and not C4
      turn.order: C4 and not C5
      move.return: C6
      inherited: C5 and not C6
  E2:
    when: N12
    rules:
      end.turn-limit: C9
      turn.pass: N11
      inherited: always
  E4:
    when: C8
    rules: [inherited]
