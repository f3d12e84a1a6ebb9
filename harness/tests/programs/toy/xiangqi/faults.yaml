# Cases that the toy programs fail.
game: xiangqi
cases:
  # The move is illegal, so a template that took the toy's bug for a refusal would pass.
  - id: bug
    position: 5k3/9/9/9/9/9/9/8C/9/3K5 w
    move: i2h3
    expect: {effect: stay}
  - id: refused-history
    history: c3c4 b9c7
    move: c4c5
    expect: {effect: move}
