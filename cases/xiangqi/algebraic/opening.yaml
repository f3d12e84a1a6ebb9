# Games from the opening, for programs that take no other position. Written by a model.
game: xiangqi
notation: algebraic
cases:
  - {id: algebraic-opening-horse, rules: [algebraic.move], move: h0g2, expect: {text: {algebraic: Hg2}}}
  - {id: algebraic-opening-black-horse, rules: [algebraic.move], history: Che2, move: h9g7, expect: {text: {algebraic-1-nb: Ng8}}}
  - {id: algebraic-opening-pawn, rules: [algebraic.move], move: c3c4, expect: {text: {algebraic: [c4, Pc4]}}}
  - {id: algebraic-opening-capture, rules: [algebraic.move], history: Che2 Che7, move: e2e6, expect: {text: {algebraic: [Cxe6+, Ce6]}}}
  - {id: algebraic-opening-cannons, rules: [algebraic.origin], move: h2e2, expect: {text: {algebraic: Che2}}}
  - {id: algebraic-opening-black-elephants, rules: [algebraic.origin], history: c4, move: c9e7, expect: {text: {algebraic-1-nb: Bce8}}}
  - {id: algebraic-opening-advisors, rules: [algebraic.origin], move: f0e1, expect: {text: {algebraic: Afe1}}}
  - {id: algebraic-opening-rank, rules: [algebraic.rank], history: Chh4 a5 Cbh2 i5, move: h2h3, expect: {text: {algebraic: C2h3}}}
  - {id: algebraic-opening-black-rank, rules: [algebraic.rank], history: a4 Ch5 i4 Cbh7 e4, move: h5h6, expect: {text: {algebraic-1: C6h7}}}
  - id: algebraic-opening-leg
    rules: [algebraic.rival]
    about: The advisor on d2 blocks the leg of the horse on c2.
    history: Hc2 a5 Hg2 i5 Ade1 c5 Ad2 g5
    move: g2e1
    expect: {text: {algebraic: He1}}
  - id: algebraic-opening-eye
    rules: [algebraic.rival]
    about: The rook on d1 blocks the eye of the elephant on c0.
    history: Ra1 a5 Rd1 i5
    move: g0e2
    expect: {text: {algebraic: Ee2}}
  - id: algebraic-opening-pawns
    rules: [algebraic.pawn]
    about: The pawn on c6 and the pawn on d5 both reach d6.
    history: c4 a5 c5 i5 cxc6 Ra8 e4 Rii8 e5 Ra9 ed5 Ri9
    move: c6d6
    expect: {text: {algebraic: [cd6, Pcd6]}}
  - id: algebraic-opening-lone-pawn
    rules: [algebraic.pawn]
    about: No pawn stands behind d5, so the point alone is enough for the step from the side.
    history: c4 a5 c5 i5
    move: c5d5
    expect: {text: {algebraic: [cd5, Pd5, d5]}}
