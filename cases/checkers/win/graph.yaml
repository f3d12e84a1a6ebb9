# Asked of each player who has not finished, after every move; the table's examples are the mover's.
# A player finishes where this graph would give E4 under finish=first. The game ends at E4 and at
# the rule end.ranks, and the first to have finished is the winner.
game: checkers
scope: win
title: 胜负与名次 Winning and ranks

causes:
  C1:
    fact: goal-full
    text: 目标营已满 The goal is full
  C2:
    fact: goal-all-own
    text: 其中全是己方棋子 All the marbles there are the player's
    undefined when: not C1
  C3:
    fact: goal-has-own
    text: 其中有己方棋子 At least one is the player's
    undefined when: (not C1) or C2
  C4:
    fact: option win=filled
    text: 占满即可 The option win=filled is set
    undefined when: not C3
  C5:
    fact: option finish=all
    text: 走出全部名次 The option finish=all is set
  C6:
    fact: two-players
    text: 两人对局 There are two players
    undefined when: not C5
  C7:
    fact: one-other-left
    text: 其他各方只剩一方未走完 At most one other player has not finished
    undefined when: (not C5) or C6

nodes:
  N11: C2 or (C3 and C4)  # the player finishes
  N12: C5 and not C6      # play goes on for ranks

effects:
  E2:
    when: not N11 or N12
    rules:
      end.ranks: N11 and C7
      turn.finished: N11
      end.filled: C1
      end.win: always
  E4:
    when: N11 and not N12
    rules:
      end.win: C2
      end.filled: always
