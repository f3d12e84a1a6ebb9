# A move between two holes that no hops could join, since a hop changes both axial coordinates by an
# even number. The rule `inherited` is the one that the graph in corner/ gives.
game: checkers
scope: step
title: 平移 The step

causes:
  C1:
    fact: distance 1
    text: 终点与起点相邻 The two holes are adjacent
  C2:
    fact: step-and-chain
    text: 平移加跳跃可以到达 A step before or after a chain would do it
    undefined when: C1
  C3:
    fact: distance 2
    text: 终点与起点相隔一位 The holes are two apart
    undefined when: C1 or C2
  C4:
    fact: may-end
    text: 可以停在终点所在的区域 The corner graph lets the move end there
  C5:
    fact: destination-empty
    text: 终点是空位 The destination is empty

nodes:
  N11: C1 and C4 and C5

effects:
  E1:
    when: not N11
    rules:
      step.alone: C2
      hop.line: C3
      step.adjacent: not C1 and not C2 and not C3
      inherited: not C4
      move.occupied: not C5
  E2:
    when: N11
    rules: [step.adjacent]
