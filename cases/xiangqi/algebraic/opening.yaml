# Games from the opening, for programs that take no other position. Written by a model.
# The moves are in ICCS, so that the file loads even if the reference is broken.
game: xiangqi
cases:
  - {id: algebraic-opening-horse, rules: [algebraic.move], move: h0g2, expect: {text: {algebraic: Hg2}}}
  - {id: algebraic-opening-black-horse, rules: [algebraic.move], history: h2e2, move: h9g7, expect: {text: {algebraic-1-nb: Ng8}}}
  - {id: algebraic-opening-pawn, rules: [algebraic.move], move: c3c4, expect: {text: {algebraic: [c4, Pc4]}}}
  - {id: algebraic-opening-capture, rules: [algebraic.move], history: h2e2 h7e7, move: e2e6, expect: {text: {algebraic: [Cxe6+, Ce6]}}}
  - {id: algebraic-opening-cannons, rules: [algebraic.origin], move: h2e2, expect: {text: {algebraic: Che2}}}
  - {id: algebraic-opening-black-elephants, rules: [algebraic.origin], history: c3c4, move: c9e7, expect: {text: {algebraic-1-nb: Bce8}}}
  - {id: algebraic-opening-advisors, rules: [algebraic.origin], move: f0e1, expect: {text: {algebraic: Afe1}}}
  - {id: algebraic-opening-rank, rules: [algebraic.rank], history: h2h4 a6a5 b2h2 i6i5, move: h2h3, expect: {text: {algebraic: C2h3}}}
  - {id: algebraic-opening-black-rank, rules: [algebraic.rank], history: a3a4 h7h5 i3i4 b7h7 e3e4, move: h5h6, expect: {text: {algebraic-1: C6h7}}}
  - id: algebraic-opening-leg
    rules: [algebraic.rival]
    about: The advisor on d2 blocks the leg of the horse on c2.
    history: b0c2 a6a5 h0g2 i6i5 d0e1 c6c5 e1d2 g6g5
    move: g2e1
    expect: {text: {algebraic: He1}}
  - id: algebraic-opening-eye
    rules: [algebraic.rival]
    about: The rook on d1 blocks the eye of the elephant on c0.
    history: a0a1 a6a5 a1d1 i6i5
    move: g0e2
    expect: {text: {algebraic: Ee2}}
  - id: algebraic-opening-pawns
    rules: [algebraic.pawn]
    about: The pawn on c6 and the pawn on d5 both reach d6.
    history: c3c4 a6a5 c4c5 i6i5 c5c6 a9a8 e3e4 i9i8 e4e5 a8a9 e5d5 i8i9
    move: c6d6
    expect: {text: {algebraic: [cd6, Pcd6]}}
  - id: algebraic-opening-lone-pawn
    rules: [algebraic.pawn]
    about: No pawn stands behind d5, so the point alone is enough for the step from the side.
    history: c3c4 a6a5 c4c5 i6i5
    move: c5d5
    expect: {text: {algebraic: [cd5, Pd5, d5]}}
