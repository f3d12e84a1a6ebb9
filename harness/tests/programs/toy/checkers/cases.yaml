# Cases that the toy programs get right. They are lopsided, so that a template which mirrored the
# board, lost a row or mixed up the seats would fail them.
game: checkers
cases:
  - id: from-the-left-tip
    position: ./../.../..../1............/............/.........../........../........3/........../.........../............/............./..../.../../5 153 1
    move: 10-23
    expect: {effect: move}
  - id: from-the-last-hole
    position: ./../.../..../1............/............/.........../........../........3/........../.........../............/............./..../.../../5 153 5
    move: 120-118
    expect: {effect: move}
  - id: forced-pass
    position: 1/11/111/1111/....44444..../...444444.../.........../........../........./........../.........../............/............./..../.../../. 14 1
    move: pass
    expect: {effect: move}
  - id: out-of-turn
    position: ./../.../..../1............/............/.........../........../........3/........../.........../............/............./..../.../../5 153 5
    move: 64-74
    expect: {effect: stay}
  - id: opening-step
    history: 9-18 111-102
    move: 18-31
    expect: {effect: move}
  - id: opening-pass
    history: 9-18 111-102
    move: pass
    expect: {effect: stay}
