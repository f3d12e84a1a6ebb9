# A move by one hop or more: a whole path, or two ends that hops could join. A chain leads where the
# graph in hop/ allows each of its hops and, under leave-goal=never, none of them leaves the goal.
# The rule `inherited` is the one that the graph in corner/ gives, or else the graph in hop/.
game: checkers
scope: chain
title: 连跳 The chain of hops

causes:
  C1:
    fact: whole-path
    text: 写出了途中的落点 The move names the landings on its way
  C2:
    fact: has-step
    text: 其中一段是平移 One of its links is a step
    undefined when: not C1
  C3:
    fact: even-lines
    text: 每段都沿直线且正中有棋位 Every link is a straight line of even length
    undefined when: (not C1) or C2
  C4:
    fact: may-end
    text: 可以停在终点所在的区域 The corner graph lets the move end there
    undefined when: C1 and not C3
  C5:
    fact: hops-allowed
    text: 每一跳都合法 The hop graph allows every link
    undefined when: not C3
  C6:
    fact: destination-empty
    text: 终点是空位 The destination is empty
    undefined when: C1
  C7:
    fact: chain-leads
    text: 有连跳路线通到终点 Some chain leads there
    undefined when: not C6
  C8:
    fact: chain-leads-if-open
    text: 若营地开放则有路线 One would under corners=open
    undefined when: (not C6) or C7
  C10:
    fact: chain-leads-if-free
    text: 若还能跳出目标营则有路线 One would if it could also leave the goal
    undefined when: (not C6) or C7 or C8
    listed: last
  C9:
    fact: one-hop-refused
    text: 两端共线但不能一跳到达 The ends are in line, and that hop is refused
    undefined when: (not C6) or C7 or C8 or C10
  C11:
    fact: option leave-goal=never
    text: 途中也不能跳出目标营 The option leave-goal=never is set
    undefined when: not C3
    listed: last
  C12:
    fact: link-leaves-goal
    text: 其中一跳离开了目标营 One of its links leads out of the goal
    undefined when: not C11

nodes:
  N11: (C5 and not C12) or C7  # the marble can get there
  N12: N11 and C4              # and may stay there

effects:
  E1:
    when: not N12
    rules:
      step.alone: C2
      hop.line: C1 and not C2 and not C3
      inherited: ((C3 or not C1) and not C4) or (C3 and not C5) or C9
      move.occupied: not C1 and not C6
      corner.land: C8
      goal.chain: C10 or C12
      hop.chain: C6 and not C7 and not C8 and not C10 and not C9
  E2:
    when: N12
    rules: [hop.chain]
