# How a case is put to a program with fixed seats. No rule depends on seats=, so it is no cause in
# turn/. A restated case is dropped after all if what it expects does not hold on the new board.
game: checkers
scope: seats
title: 座次固定的程序 How is a program with fixed seats asked?

causes:
  C1:
    fact: lists-seats
    text: 程序列出了支持的座次 The program says seats=
  C2:
    fact: seating-listed
    text: 用例的座次在其中 The case's seating is listed
    undefined when: not C1
  C3:
    fact: count-listed
    text: 其中有人数相同的座次 A listed seating has as many players
    undefined when: (not C1) or C2
  C4:
    fact: symmetry-fits
    text: 旋转或翻转棋盘可得到该座次 Turning or mirroring the board gives one
    undefined when: not C3
  C5:
    fact: one-turn
    text: 用例只问当前这一着 The case is about the first turn only
    undefined when: (not C3) or C4

nodes:
  N11: C1 and not C2       # the program lacks the seating
  N12: C3 and (C4 or C5)   # the case can be brought to one that it has

effects:
  E7:
    when: not N11
    rules: [turn.order]
  E8:
    when: N11 and N12
    rules: [turn.order]
  E9:
    when: N11 and not N12
    rules: [turn.order]
