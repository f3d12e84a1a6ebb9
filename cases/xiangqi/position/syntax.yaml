# How a position is written. Each text has one flaw, and is wrong in every dialect; the case's own
# position is the one that was meant. A missing counter, a capital W and two digits in a row are
# left out, because some programs take them. The well-formed twins are in validity.yaml.
game: xiangqi
cases:
  - id: malformed-nine-ranks-red
    rules: [position.syntax]
    about: A rank is missing.
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"}

  - id: malformed-eleven-ranks-red
    rules: [position.syntax]
    about: There is an empty rank too many.
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"}

  - id: malformed-empty-rank-red
    rules: [position.syntax]
    about: A rank has nothing between its slashes.
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p//9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"}

  - id: malformed-short-first-rank-red
    rules: [position.syntax]
    about: The first rank has eight points.
    expect: {malformed: "rnbakabn/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"}

  - id: malformed-short-middle-rank-red
    rules: [position.syntax]
    about: An empty rank has eight points, as in chess.
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/8/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"}

  - id: malformed-short-last-rank-red
    rules: [position.syntax]
    about: The last rank has eight points.
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABN w - - 0 1"}

  - id: malformed-long-first-rank-red
    rules: [position.syntax]
    about: The first rank has ten points.
    expect: {malformed: "rnbakabnr1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"}

  - id: malformed-long-rank-by-digit-red
    rules: [position.syntax]
    about: A digit takes a rank to ten points.
    expect: {malformed: "rnbakabnr/9/1c5c2/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"}

  - id: malformed-long-rank-by-piece-red
    rules: [position.syntax]
    about: A piece stands on the tenth point of a rank.
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/2P1P1P1PP/1C5C1/9/RNBAKABNR w - - 0 1"}

  - id: malformed-long-last-rank-red
    rules: [position.syntax]
    about: The last rank has ten points.
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR1 w - - 0 1"}

  - id: malformed-misplaced-slash-red
    rules: [position.syntax]
    about: There are ninety points, but one rank has ten and the next eight.
    expect: {malformed: "rnbakabnr/9/1c5c2/p1p1p1p1/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"}

  - id: malformed-unknown-red-letter-red
    rules: [position.syntax]
    about: Z is no piece.
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNZ w - - 0 1"}

  - id: malformed-unknown-black-letter-red
    rules: [position.syntax]
    about: z is no piece.
    expect: {malformed: "znbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"}

  - id: malformed-sign-red
    rules: [position.syntax]
    about: A question mark is no piece.
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/4?4/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"}

  - id: malformed-unknown-side-red
    rules: [position.syntax]
    about: The side to move is no side.
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR x - - 0 1"}

  - id: malformed-nine-ranks-black
    rules: [position.syntax]
    about: A rank is missing.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b - - 0 1"}

  - id: malformed-eleven-ranks-black
    rules: [position.syntax]
    about: There is an empty rank too many.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b - - 0 1"}

  - id: malformed-empty-rank-black
    rules: [position.syntax]
    about: A rank has nothing between its slashes.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p//9/P1P1P1P1P/1C5C1/9/RNBAKABNR b - - 0 1"}

  - id: malformed-short-first-rank-black
    rules: [position.syntax]
    about: The first rank has eight points.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabn/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b - - 0 1"}

  - id: malformed-short-middle-rank-black
    rules: [position.syntax]
    about: An empty rank has eight points, as in chess.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/8/P1P1P1P1P/1C5C1/9/RNBAKABNR b - - 0 1"}

  - id: malformed-short-last-rank-black
    rules: [position.syntax]
    about: The last rank has eight points.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABN b - - 0 1"}

  - id: malformed-long-first-rank-black
    rules: [position.syntax]
    about: The first rank has ten points.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabnr1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b - - 0 1"}

  - id: malformed-long-rank-by-digit-black
    rules: [position.syntax]
    about: A digit takes a rank to ten points.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabnr/9/1c5c2/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b - - 0 1"}

  - id: malformed-long-rank-by-piece-black
    rules: [position.syntax]
    about: A piece stands on the tenth point of a rank.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/2P1P1P1PP/1C5C1/9/RNBAKABNR b - - 0 1"}

  - id: malformed-long-last-rank-black
    rules: [position.syntax]
    about: The last rank has ten points.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR1 b - - 0 1"}

  - id: malformed-misplaced-slash-black
    rules: [position.syntax]
    about: There are ninety points, but one rank has ten and the next eight.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabnr/9/1c5c2/p1p1p1p1/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b - - 0 1"}

  - id: malformed-unknown-red-letter-black
    rules: [position.syntax]
    about: Z is no piece.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNZ b - - 0 1"}

  - id: malformed-unknown-black-letter-black
    rules: [position.syntax]
    about: z is no piece.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "znbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b - - 0 1"}

  - id: malformed-sign-black
    rules: [position.syntax]
    about: A question mark is no piece.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/4?4/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b - - 0 1"}

  - id: malformed-unknown-side-black
    rules: [position.syntax]
    about: The side to move is no side.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {malformed: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR 1 - - 0 1"}
