# Cases that the toy programs fail.
game: checkers
cases:
  # The move is illegal, so a template that took the toy's bug for a refusal would pass.
  - id: bug
    position: ./../.../..../............1/............/.........../........../....4..../........../.........../............/............./..../.../../. 14 1
    move: 22-23
    expect: {effect: stay}
  - id: refused-history
    history: 7-16 113-104 2-29
    move: 104-92
    expect: {effect: move}
