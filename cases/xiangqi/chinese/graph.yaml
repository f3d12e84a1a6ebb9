# How a Chinese text is put to a program's `read`. The words change only how it is spelt: the move
# that it must be read as is the same under all of them.
game: xiangqi
scope: chinese
title: 中文记谱的字体与数字 In which script and digits is a text asked?

causes:
  C1:
    fact: hello script=simplified
    text: 程序声明只读简体 The program says script=simplified
  C2:
    fact: hello script=traditional
    text: 程序声明只读繁体 The program says script=traditional
    undefined when: C1
  C3:
    fact: has-traditional
    text: 含繁体字，如馬、進 The text has a character that is only traditional
    undefined when: not C1
  C4:
    fact: has-simplified
    text: 含简体字，如马、进 The text has a character that is only simplified
    undefined when: not C2
  C5:
    fact: has-other-piece
    text: 含俥、傌、砲或包 The text has another character for a piece
    undefined when: not (C1 or C2)
  C6:
    fact: hello digits=half-width
    text: 程序声明只读半角数字 The program says digits=half-width
  C7:
    fact: hello digits=full-width
    text: 程序声明只读全角数字 The program says digits=full-width
    undefined when: C6
  C8:
    fact: has-full-width
    text: 含全角数字 The text has a full-width digit
    undefined when: not C6
  C9:
    fact: has-half-width
    text: 含半角数字 The text has a half-width digit
    undefined when: not C7

nodes:
  N11: (C1 and C3) or (C2 and C4) or ((C1 or C2) and C5)  # it is not in the program's script
  N12: (C6 and C8) or (C7 and C9)                         # nor in its digits

effects:
  E7:
    when: not N11 and not N12
    rules: [notation.script]
  E8:
    when: N11 or N12
    rules: [notation.script]
