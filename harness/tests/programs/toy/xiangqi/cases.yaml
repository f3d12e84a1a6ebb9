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
