# Games that end by taking the general. The colour that ends an id is the side that takes it, or
# threatens to.
game: xiangqi
profile: king-capture
cases:
  - id: general-taken-by-rook-red
    rules: [end.general-captured]
    about: The rook takes the general and wins.
    position: 4k4/9/9/9/4R4/9/9/9/9/3K5 w
    move: e5e9
    expect:
      effect: win
      result: red
      reason: end.general-captured
      position: 4R4/9/9/9/9/9/9/9/9/3K5 b

  - id: general-taken-by-rook-black
    rules: [end.general-captured]
    about: The rook takes the general and wins.
    position: 5k3/9/9/9/9/4r4/9/9/9/4K4 b
    move: e4e0
    expect:
      effect: win
      result: black
      reason: end.general-captured
      position: 5k3/9/9/9/9/9/9/9/9/4r4 w

  - id: general-taken-by-horse-red
    rules: [end.general-captured]
    about: The horse takes the general and wins.
    position: 4k4/9/5N3/9/9/9/9/9/9/3K5 w
    move: f7e9
    expect:
      effect: win
      result: red
      reason: end.general-captured
      position: 4N4/9/9/9/9/9/9/9/9/3K5 b

  - id: general-taken-by-horse-black
    rules: [end.general-captured]
    about: The horse takes the general and wins.
    position: 5k3/9/9/9/9/9/9/3n5/9/4K4 b
    move: d2e0
    expect:
      effect: win
      result: black
      reason: end.general-captured
      position: 5k3/9/9/9/9/9/9/9/9/4n4 w

  - id: general-taken-by-cannon-red
    rules: [end.general-captured]
    about: The cannon takes the general over a screen, which stays.
    position: 4k4/4a4/9/9/9/4C4/9/9/9/3K5 w
    move: e4e9
    expect:
      effect: win
      result: red
      reason: end.general-captured
      position: 4C4/4a4/9/9/9/9/9/9/9/3K5 b

  - id: general-taken-by-cannon-black
    rules: [end.general-captured]
    about: The cannon takes the general over a screen, which stays.
    position: 5k3/9/9/9/4c4/9/9/9/4A4/4K4 b
    move: e5e0
    expect:
      effect: win
      result: black
      reason: end.general-captured
      position: 5k3/9/9/9/9/9/9/9/4A4/4c4 w

  - id: general-taken-by-pawn-red
    rules: [end.general-captured]
    about: The pawn takes the general and wins.
    position: 4k4/4P4/9/9/9/9/9/9/9/3K5 w
    move: e8e9
    expect:
      effect: win
      result: red
      reason: end.general-captured
      position: 4P4/9/9/9/9/9/9/9/9/3K5 b

  - id: general-taken-by-pawn-black
    rules: [end.general-captured]
    about: The pawn takes the general and wins.
    position: 5k3/9/9/9/9/9/9/9/4p4/4K4 b
    move: e1e0
    expect:
      effect: win
      result: black
      reason: end.general-captured
      position: 5k3/9/9/9/9/9/9/9/9/4p4 w

  - id: general-taken-by-pawn-sideways-red
    rules: [end.general-captured]
    about: The pawn takes the general from the side and wins.
    position: 4kP3/9/9/9/9/9/9/9/9/3K5 w
    move: f9e9
    expect:
      effect: win
      result: red
      reason: end.general-captured
      position: 4P4/9/9/9/9/9/9/9/9/3K5 b

  - id: general-taken-by-pawn-sideways-black
    rules: [end.general-captured]
    about: The pawn takes the general from the side and wins.
    position: 5k3/9/9/9/9/9/9/9/9/3pK4 b
    move: d0e0
    expect:
      effect: win
      result: black
      reason: end.general-captured
      position: 5k3/9/9/9/9/9/9/9/9/4p4 w

  - id: general-taken-while-in-check-red
    rules: [end.general-captured]
    about: Red is in check too, but takes first.
    position: 4k4/9/9/9/4R4/3r5/9/9/9/3K5 w
    move: e5e9
    expect:
      effect: win
      result: red
      reason: end.general-captured
      position: 4R4/9/9/9/9/3r5/9/9/9/3K5 b

  - id: general-taken-while-in-check-black
    rules: [end.general-captured]
    about: Black is in check too, but takes first.
    position: 5k3/9/9/9/5R3/4r4/9/9/9/4K4 b
    move: e4e0
    expect:
      effect: win
      result: black
      reason: end.general-captured
      position: 5k3/9/9/9/5R3/9/9/9/9/4r4 w

  - id: general-taken-after-ignored-check-red
    rules: [end.general-captured]
    about: Black ignores a check and loses the general.
    position: 4k4/9/9/8p/R8/9/9/9/9/3K5 w
    history: a5e5 i6i5
    move: e5e9
    expect:
      effect: win
      result: red
      reason: end.general-captured
      position: 4R4/9/9/9/8p/9/9/9/9/3K5 b

  - id: general-taken-after-ignored-check-black
    rules: [end.general-captured]
    about: Red ignores a check and loses the general.
    position: 5k3/9/9/9/9/8r/P8/9/9/4K4 b
    history: i4e4 a3a4
    move: e4e0
    expect:
      effect: win
      result: black
      reason: end.general-captured
      position: 5k3/9/9/9/9/P8/9/9/9/4r4 w

  - id: general-taken-after-stepping-into-attack-red
    rules: [end.general-captured]
    about: Black's general steps onto the rook's file and is taken.
    position: 4k4/9/9/9/5R3/9/9/9/9/3K5 w
    history: d0d1 e9f9
    move: f5f9
    expect:
      effect: win
      result: red
      reason: end.general-captured
      position: 5R3/9/9/9/9/9/9/9/3K5/9 b

  - id: general-taken-after-stepping-into-attack-black
    rules: [end.general-captured]
    about: Red's general steps onto the rook's file and is taken.
    position: 5k3/9/9/9/9/3r5/9/9/9/4K4 b
    history: f9f8 e0d0
    move: d4d0
    expect:
      effect: win
      result: black
      reason: end.general-captured
      position: 9/5k3/9/9/9/9/9/9/9/3r5 w

  - id: general-taken-by-flying-general-red
    rules: [end.general-captured, general.facing]
    about: With this option a general takes the other down an open file.
    options: {facing: capture}
    position: 4k4/9/9/9/9/9/9/9/9/4K4 w
    move: e0e9
    expect:
      effect: win
      result: red
      reason: end.general-captured
      position: 4K4/9/9/9/9/9/9/9/9/9 b

  - id: general-taken-by-flying-general-black
    rules: [end.general-captured, general.facing]
    about: With this option a general takes the other down an open file.
    options: {facing: capture}
    position: 4k4/9/9/9/9/9/9/9/9/4K4 b
    move: e9e0
    expect:
      effect: win
      result: black
      reason: end.general-captured
      position: 9/9/9/9/9/9/9/9/9/4k4 w

  - id: general-taken-by-the-only-piece-between-red
    rules: [end.general-captured, general.facing]
    about: The rook leaves no two generals to face each other.
    options: {facing: forbidden}
    position: 4k4/9/9/9/4R4/9/9/9/9/4K4 w
    move: e5e9
    expect:
      effect: win
      result: red
      reason: end.general-captured
      position: 4R4/9/9/9/9/9/9/9/9/4K4 b

  - id: general-taken-by-the-only-piece-between-black
    rules: [end.general-captured, general.facing]
    about: The rook leaves no two generals to face each other.
    options: {facing: forbidden}
    position: 4k4/9/9/9/9/4r4/9/9/9/4K4 b
    move: e4e0
    expect:
      effect: win
      result: black
      reason: end.general-captured
      position: 4k4/9/9/9/9/9/9/9/9/4r4 w

  - id: general-not-taken-by-flying-general-red
    rules: [end.general-captured, general.step]
    about: By default facing generals mean nothing, and neither can take the other.
    position: 4k4/9/9/9/9/9/9/9/9/4K4 w
    move: e0e9
    expect: {effect: stay, result: ongoing}

  - id: general-not-taken-by-flying-general-black
    rules: [end.general-captured, general.step]
    about: By default facing generals mean nothing, and neither can take the other.
    position: 4k4/9/9/9/9/9/9/9/9/4K4 b
    move: e9e0
    expect: {effect: stay, result: ongoing}

  - id: general-not-taken-over-a-piece-red
    rules: [end.general-captured, general.facing]
    about: A general cannot fly over a piece.
    options: {facing: capture}
    position: 4k4/4a4/9/9/9/9/9/9/9/4K4 w
    move: e0e9
    expect: {effect: stay, result: ongoing}

  - id: general-not-taken-over-a-piece-black
    rules: [end.general-captured, general.facing]
    about: A general cannot fly over a piece.
    options: {facing: capture}
    position: 4k4/9/9/9/9/9/9/9/4A4/4K4 b
    move: e9e0
    expect: {effect: stay, result: ongoing}

  - id: general-not-taken-with-its-advisor-red
    rules: [end.general-captured, move.capture]
    about: Taking any other piece does not end the game.
    position: 4k4/4a4/9/9/4R4/9/9/9/9/3K5 w
    move: e5e8
    expect:
      effect: capture
      result: ongoing
      position: 4k4/4R4/9/9/9/9/9/9/9/3K5 b

  - id: general-not-taken-with-its-advisor-black
    rules: [end.general-captured, move.capture]
    about: Taking any other piece does not end the game.
    position: 5k3/9/9/9/9/4r4/9/9/4A4/4K4 b
    move: e4e1
    expect:
      effect: capture
      result: ongoing
      position: 5k3/9/9/9/9/9/9/9/4r4/4K4 w

  - id: general-taken-from-opening-red
    rules: [end.general-captured]
    about: Black's advisor steps in front of the general as the cannon's screen.
    history: h2e2 a6a5 e2e6 d9e8
    move: e6e9
    expect:
      effect: win
      result: red
      reason: end.general-captured
      position: rnb1Cabnr/4a4/1c5c1/2p3p1p/p8/9/P1P1P1P1P/1C7/9/RNBAKABNR b

  - id: general-taken-from-opening-black
    rules: [end.general-captured]
    about: Red's advisor steps in front of the general as the cannon's screen.
    history: a3a4 b7e7 i3i4 e7e3 f0e1
    move: e3e0
    expect:
      effect: win
      result: black
      reason: end.general-captured
      position: rnbakabnr/9/7c1/p1p1p1p1p/9/P7P/2P3P2/1C5C1/4A4/RNBAc1BNR w

  # After the general is gone.

  - id: general-taken-ends-the-game-red
    rules: [end.general-captured]
    about: The game is over although Black has a rook.
    position: 4k4/9/r8/9/4R4/9/9/9/9/3K5 w
    history: e5e9
    expect:
      result: red
      reason: end.general-captured
      position: 4R4/9/r8/9/9/9/9/9/9/3K5 b

  - id: general-taken-ends-the-game-black
    rules: [end.general-captured]
    about: The game is over although Red has a rook.
    position: 5k3/9/9/9/9/4r4/9/8R/9/4K4 b
    history: e4e0
    expect:
      result: black
      reason: end.general-captured
      position: 5k3/9/9/9/9/9/9/8R/9/4r4 w

  - id: general-taken-allows-no-further-move-red
    rules: [end.general-captured]
    about: The loser may not move again.
    position: 4k4/9/r8/9/4R4/9/9/9/9/3K5 w
    history: e5e9
    move: a7a6
    expect: {effect: stay, reason: end.general-captured, result: red}

  - id: general-taken-allows-no-further-move-black
    rules: [end.general-captured]
    about: The loser may not move again.
    position: 5k3/9/9/9/9/4r4/9/8R/9/4K4 b
    history: e4e0
    move: i2i3
    expect: {effect: stay, reason: end.general-captured, result: black}

  - id: general-taken-allows-no-revenge-red
    rules: [end.general-captured]
    about: The loser may not take the other general in return.
    position: 4k4/9/9/9/4R4/3r5/9/9/9/3K5 w
    history: e5e9
    move: d4d0
    expect: {effect: stay, reason: end.general-captured, result: red}

  - id: general-taken-allows-no-revenge-black
    rules: [end.general-captured]
    about: The loser may not take the other general in return.
    position: 5k3/9/9/9/5R3/4r4/9/9/9/4K4 b
    history: e4e0
    move: f5f9
    expect: {effect: stay, reason: end.general-captured, result: black}

  - id: general-taken-and-brought-back-red
    rules: [history.undo, end.general-captured]
    about: Undo puts the general back.
    position: 4k4/9/9/8p/R8/9/9/9/9/3K5 w
    history: a5e5 i6i5 e5e9
    expect:
      result: red
      undo:
        0: 4R4/9/9/9/8p/9/9/9/9/3K5 b
        1: 4k4/9/9/9/4R3p/9/9/9/9/3K5 w
        2: 4k4/9/9/8p/4R4/9/9/9/9/3K5 b
        3: 4k4/9/9/8p/R8/9/9/9/9/3K5 w

  - id: general-taken-and-brought-back-black
    rules: [history.undo, end.general-captured]
    about: Undo puts the general back.
    position: 5k3/9/9/9/9/8r/P8/9/9/4K4 b
    history: i4e4 a3a4 e4e0
    expect:
      result: black
      undo:
        0: 5k3/9/9/9/9/P8/9/9/9/4r4 w
        1: 5k3/9/9/9/9/P3r4/9/9/9/4K4 b
        2: 5k3/9/9/9/9/4r4/P8/9/9/4K4 w
        3: 5k3/9/9/9/9/8r/P8/9/9/4K4 b

  - id: general-taken-by-flying-general-and-brought-back-red
    rules: [history.undo, end.general-captured]
    about: Undo puts both generals back.
    options: {facing: capture}
    position: 4k4/9/9/9/9/9/9/9/9/4K4 w
    history: e0e9
    expect:
      result: red
      undo:
        1: 4k4/9/9/9/9/9/9/9/9/4K4 w

  - id: general-taken-by-flying-general-and-brought-back-black
    rules: [history.undo, end.general-captured]
    about: Undo puts both generals back.
    options: {facing: capture}
    position: 4k4/9/9/9/9/9/9/9/9/4K4 b
    history: e9e0
    expect:
      result: black
      undo:
        1: 4k4/9/9/9/9/9/9/9/9/4K4 b

  - id: general-missing-from-position-red
    rules: [end.general-captured]
    about: The side to move has no general, so the other has won.
    position: 4R4/9/9/9/9/9/9/9/9/3K5 b
    expect: {result: red, reason: end.general-captured}

  - id: general-missing-from-position-black
    rules: [end.general-captured]
    about: The side to move has no general, so the other has won.
    position: 5k3/9/9/9/9/9/9/9/9/4r4 w
    expect: {result: black, reason: end.general-captured}

  - id: general-missing-from-position-with-pieces-left-red
    rules: [end.general-captured]
    about: Other pieces do not keep a side without a general in the game.
    position: 4R4/9/r8/9/9/9/9/9/9/3K5 b
    expect: {result: red, reason: end.general-captured}

  - id: general-missing-from-position-with-pieces-left-black
    rules: [end.general-captured]
    about: Other pieces do not keep a side without a general in the game.
    position: 5k3/9/9/9/9/9/9/8R/9/4r4 w
    expect: {result: black, reason: end.general-captured}

  # Until the general is taken the game goes on.

  - id: general-mated-but-not-taken-red
    rules: [end.general-captured, end.checkmate]
    about: What would be checkmate ends nothing, and the general may still move.
    position: 3k5/9/9/9/R8/9/9/9/9/4K4 w
    move: a5d5
    expect: {effect: move, result: ongoing, moves: d9d8 d9e9}

  - id: general-mated-but-not-taken-black
    rules: [end.general-captured, end.checkmate]
    about: What would be checkmate ends nothing, and the general may still move.
    position: 4k4/9/9/9/9/8r/9/9/9/5K3 b
    move: i4f4
    expect: {effect: move, result: ongoing, moves: f0e0 f0f1}

  - id: general-mated-but-not-taken-facing-forbidden-red
    rules: [end.general-captured, end.checkmate, general.facing]
    about: The general may stay under attack but may not face the other.
    options: {facing: forbidden}
    position: 3k5/9/9/9/R8/9/9/9/9/4K4 w
    move: a5d5
    expect: {effect: move, result: ongoing, moves: d9d8}

  - id: general-mated-but-not-taken-facing-forbidden-black
    rules: [end.general-captured, end.checkmate, general.facing]
    about: The general may stay under attack but may not face the other.
    options: {facing: forbidden}
    position: 4k4/9/9/9/9/8r/9/9/9/5K3 b
    move: i4f4
    expect: {effect: move, result: ongoing, moves: f0f1}

  - id: general-stalemated-but-not-taken-red
    rules: [end.general-captured, end.stalemate]
    about: What would be stalemate ends nothing, because the general may step into attack.
    position: 3k5/9/2P6/9/9/9/9/9/9/4K4 w
    move: c7c8
    expect: {effect: move, result: ongoing, moves: d9d8 d9e9}

  - id: general-stalemated-but-not-taken-black
    rules: [end.general-captured, end.stalemate]
    about: What would be stalemate ends nothing, because the general may step into attack.
    position: 4k4/9/9/9/9/9/9/6p2/9/5K3 b
    move: g2g1
    expect: {effect: move, result: ongoing, moves: f0e0 f0f1}
