# Every key of a case file in release 0.1.0.
game: xiangqi
profile: [standard, king-capture]
cases:
  - id: leg
    rules: [horse.leg]
    about: The rook stands on the horse's leg.
    column: horse-3
    position: 4k4/9/9/9/9/9/9/9/1R7/1N1K5 w
    move: b0c2
    expect: {effect: stay, reason: horse.leg}
  - id: leg-of-black
    rules: [horse.leg]
    position: 1n2k4/1r7/9/9/9/9/9/9/9/3K5 b
    move: b9a7
    expect: {effect: stay}
  - id: screen
    rules: [cannon.screen, history.undo]
    board: |
      . r . . k . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . P . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . C . . . . . . .
      . . . . . . . . .
      . . . K . . . . .
    turn: red
    move: b2b9
    expect:
      effect: capture
      position: 1C2k4/9/9/9/1P7/9/9/9/9/3K5 b
      check: no
      undo: {1: 1r2k4/9/9/9/1P7/9/9/1C7/9/3K5 w}
  - id: notation
    history: 炮二平五 h9g7
    move: h0g2
    expect: {effect: move, text: {chinese: 马二进三, wxf: H2+3}, result: ongoing}
  - id: opening
    profile: standard
    position: start
    expect: {valid: yes, perft: {1: 44, 2: 1920}}
  - id: facing
    profile: king-capture
    options: {facing: forbidden}
    position: 4k4/9/9/9/9/9/9/9/9/3K5 w
    expect: {moves: [d0d1]}
  - id: hop
    game: checkers
    profile: standard
    rules: [hop.over]
    move: 3-14
    expect: {effect: move}
