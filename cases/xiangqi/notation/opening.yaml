# Games from the opening, for programs that take no other position. Written by a model.
game: xiangqi
cases:
  - {id: notation-opening-cannon, rules: [notation.file], move: h2e2, expect: {text: {chinese: 炮二平五, wxf: C2=5}}}
  - {id: notation-opening-black-cannon, rules: [notation.file], history: h2e2, move: h7e7, expect: {text: {chinese: 炮８平５, wxf: C8=5}}}
  - {id: notation-opening-horse, rules: [notation.direction], move: b0c2, expect: {text: {chinese: 马八进七, wxf: H8+7}}}
  - {id: notation-opening-black-rook, rules: [notation.direction], history: h2e2, move: a9a7, expect: {text: {chinese: 车１进２, wxf: R1+2}}}
  - {id: notation-opening-front, rules: [notation.tandem], history: h2h4 a6a5 b2h2 i6i5, move: h4e4, expect: {text: {chinese: 前炮平五, wxf: C+=5}}}
  - {id: notation-opening-black-rear, rules: [notation.tandem], history: a3a4 h7h5 i3i4 b7h7 e3e4, move: h7e7, expect: {text: {chinese: 后炮平５, wxf: C-=5}}}
  - {id: notation-opening-advisors, rules: [notation.tandem], history: f0e1 a6a5 e1d2 i6i5, move: d0e1, expect: {text: {chinese: 仕六进五, wxf: A6+5}}}
