# Cases that the toy programs get right. They are lopsided, so that a template which turned or
# mirrored the board, or swapped the sides, would fail them.
game: xiangqi
cases:
  - id: forward-red
    position: 5k3/9/9/9/9/9/2P6/9/9/3K5 w
    move: c3c4
    expect: {effect: move}
  - id: forward-black
    position: 5k3/9/9/9/9/9/9/1p7/9/3K5 b
    move: b2b1
    expect: {effect: move}
  - id: backward
    rules: [pawn.backward]
    position: 5k3/9/9/9/9/9/2P6/9/9/3K5 w
    move: c3c2
    expect: {effect: stay}
  - id: out-of-turn
    position: 5k3/9/9/9/9/9/2P6/9/9/3K5 b
    move: c3c4
    expect: {effect: stay}
  - id: opening-forward
    history: c3c4 a6a5
    move: c4c5
    expect: {effect: move}
  - id: opening-backward
    history: c3c4 a6a5
    move: c4c3
    expect: {effect: stay}
  - id: attempt
    rules: [history.refusal]
    history: c3c4 ?a9b8 ?i9i5 ?e6e4 a6a5
    move: c4c5
    expect: {effect: move}
  - id: list
    position: 4k4/3P1P3/9/2p6/9/9/9/9/9/3K5 b
    expect: {moves: [c6c5]}
  - id: mate
    position: 4k4/3P1P3/4P4/9/9/9/9/9/9/3K5 w
    history: "?e7e5 e7e8"
    expect: {check: yes, result: red}
  - id: undo
    position: 2b2k1n1/9/9/p8/9/9/2P6/9/9/1N1K2B2 w
    history: c3c4 a6a5
    expect:
      check: no
      result: ongoing
      position: 2b2k1n1/9/9/9/p8/2P6/9/9/9/1N1K2B2 w
      undo: {1: 2b2k1n1/9/9/p8/9/2P6/9/9/9/1N1K2B2 b}
