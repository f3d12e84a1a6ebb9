# Whether an attack is a threat. Its piece's graph lets the attacker take the victim, and the causes
# are asked as if the attacker's side moved again.
# The effects are those of the reply that completes a repetition in which one side made such an
# attack on one victim with every move, and the other side's moves were permitted.
game: xiangqi
scope: threat
title: 是否为捉 Is this a threat?

causes:
  C1:
    fact: victim general
    text: 受攻击的是帅（将） The victim is the general
  C2:
    fact: attacker general pawn
    text: 攻击子是帅（将）或兵（卒） The attacker is a general or a pawn
    undefined when: C1
  C3:
    fact: victim-pawn-at-home
    text: 受攻击的是未过河的兵（卒） The victim is a pawn before the river
    undefined when: C1
  C4:
    fact: capture-legal
    text: 吃子是合法着法 The capture is legal
    undefined when: C1
  C5:
    fact: same-kind
    text: 两子属同一兵种 The two are of one kind
    undefined when: (not C4) or C2 or C3
  C6:
    fact: victim-takes-first
    text: 对方可以合法地先吃 The victim can legally take the attacker
    undefined when: not C5
  C7:
    fact: recapture-legal
    text: 吃子后对方可以合法地吃回 After the capture, a legal move recaptures
    undefined when: not C4
  C8:
    fact: pair horse cannon on rook
    text: 马或炮攻击车 A horse or cannon attacks a rook
    undefined when: (not C7) or C2 or C3 or C5
  C9:
    fact: pair advisor elephant on rook horse cannon
    text: 仕相攻击车马炮 An advisor or elephant attacks a rook, horse or cannon
    undefined when: (not C7) or C2 or C3 or C5 or C8

nodes:
  N31: C4 and not C2 and not C3  # these two pieces can make a chase
  N32: C5 and C6                 # it offers an exchange
  N33: (not C7) or C8 or C9      # the capture gains
  N34: N31 and not N32 and N33   # it is a threat

effects:
  E2:
    when: not C1 and not N34
    rules: [repetition.draw]
  E4:
    when: C1 or N34
    rules:
      repetition.check: C1
      repetition.chase: N34
