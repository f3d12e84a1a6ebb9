# 每个键都用到一次 Every key is used once.
game: xiangqi
profile: [standard, king-capture]
cases:
  - id: leg
    rules: [horse.leg]
    about: 蹩马腿 The leg is blocked.
    board: |
      . . . . k . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . R . . . . . . .
      . N . K . . . . .
    turn: red
    move: b0c2
    expect: {effect: stay, reason: horse.leg, check: no, valid: yes, result: ongoing}

  - id: flight
    rules: [general.facing]
    profile: king-capture
    options: {facing: capture}
    position: 4k4/9/9/9/9/9/9/9/9/3K5 w
    history: d0e0
    move: e9e0
    expect:
      effect: win
      position: 9/9/9/9/9/9/9/9/9/4k4 w
      undo: {2: 4k4/9/9/9/9/9/9/9/9/3K5 w}

  - id: opening
    rules: [move.list]
    expect: {perft: {1: 44}}
