# One hop, alone or in a chain. The moving marble has been lifted, so the hole that it left is empty.
game: checkers
scope: hop
title: 跳跃 The hop

causes:
  C1:
    fact: even-line
    text: 沿直线且正中有棋位 It is a straight line of even length
  C2:
    fact: middle-occupied
    text: 正中的棋位上有棋子 A marble stands at its middle
    undefined when: not C1
  C3:
    fact: distance 2
    text: 正中的棋位紧邻起点 The middle is adjacent
    undefined when: not C1
  C4:
    fact: option jumps=long
    text: 允许隔空跳 The option jumps=long is set
    undefined when: (not C1) or C3
  C5:
    fact: rest-empty
    text: 沿线其余棋位全空 The rest of the line is empty
    undefined when: not C4
  C6:
    fact: destination-foreign
    text: 落点在别家的营地 It lands in a corner that is neither start nor goal
  C7:
    fact: option corners=closed
    text: 别家的营地不能进入 The option corners=closed is set
    undefined when: not C6
  C8:
    fact: destination-empty
    text: 落点是空位 It lands in an empty hole

nodes:
  N11: C3 or (C4 and C5)  # the length is allowed
  N12: C1 and C2 and N11  # it crosses a marble as it must
  N13: C8 and not C7      # it may land

effects:
  E1:
    when: not N12 or not N13
    rules:
      hop.line: not C1
      hop.over: C1 and not C2
      hop.adjacent: C1 and not C3 and not C4
      hop.long: C4 and not C5
      corner.land: C7
      move.occupied: not C8
  E2:
    when: N12 and N13
    rules:
      hop.over: C3
      hop.long: always
