# Where a move may end, whether it is a step or a chain. Under marbles=15 every corner has five rows.
game: checkers
scope: corner
title: 营地 The corners

causes:
  C1:
    fact: destination-side-corner
    text: 终点在别家的营地 It ends in a corner that is neither start nor goal
  C2:
    fact: option corners=closed
    text: 别家的营地不能进入 The option corners=closed is set
    undefined when: not C1
  C3:
    fact: option corners=pass
    text: 别家的营地只能途经 The option corners=pass is set
    undefined when: not C1
  C7:
    fact: option unused-corners=open
    text: 无人使用的营地不受限制 The option unused-corners=open is set
    undefined when: not C2 and not C3
    listed: last
  C8:
    fact: destination-corner-in-use
    text: 该营地是某一方的起始营或目标营 That corner is some player's start or goal
    undefined when: not C7
  C4:
    fact: origin-in-goal
    text: 起点在目标营 It begins in the goal
  C5:
    fact: destination-in-goal
    text: 终点在目标营 It ends in the goal
    undefined when: C1 or not C4
  C6:
    fact: option leave-goal=no
    text: 不能离开目标营 The option leave-goal=no is set
    undefined when: not C4
  C9:
    fact: destination-fifth-row
    text: 每方十五子且终点在营地的第五排 Under marbles=15, it ends in a corner's fifth row
    undefined when: C1 or C4
    listed: last

nodes:
  N13: C7 and not C8           # the corner is unused, and so open
  N11: (C2 or C3) and not N13  # the corner is barred
  N12: C4 and not C5 and C6    # it leaves the goal, and may not

constraints:
  - E: [C2, C3]

effects:
  E1:
    when: N11 or N12
    rules:
      corner.land: C2 and N11
      corner.rest: C3 and N11
      goal.leave: N12
  E2:
    when: not N11 and not N12
    rules:
      goal.leave: C4
      corner.unused: N13
      corner.fifteen: C9
      corner.rest: always
