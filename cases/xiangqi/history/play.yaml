# The position after moves, and whose turn it is. The colour that ends an id is the side whose
# move the case is about, or that starts a longer history.
game: xiangqi
cases:
  - id: play-general-move-red
    rules: [history.play]
    about: The general leaves one point for the other, and the turn passes.
    position: 3k5/9/9/9/9/9/9/9/9/4K4 w
    move: e0e1
    expect:
      effect: move
      position: 3k5/9/9/9/9/9/9/9/4K4/9 b

  - id: play-general-move-black
    rules: [history.play]
    about: The general leaves one point for the other, and the turn passes.
    position: 4k4/9/9/9/9/9/9/9/9/5K3 b
    move: e9e8
    expect:
      effect: move
      position: 9/4k4/9/9/9/9/9/9/9/5K3 w

  - id: play-advisor-move-red
    rules: [history.play]
    about: The advisor leaves one point for the other, and the turn passes.
    position: 3k5/9/9/9/9/9/9/9/9/4KA3 w
    move: f0e1
    expect:
      effect: move
      position: 3k5/9/9/9/9/9/9/9/4A4/4K4 b

  - id: play-advisor-move-black
    rules: [history.play]
    about: The advisor leaves one point for the other, and the turn passes.
    position: 3ak4/9/9/9/9/9/9/9/9/5K3 b
    move: d9e8
    expect:
      effect: move
      position: 4k4/4a4/9/9/9/9/9/9/9/5K3 w

  - id: play-elephant-move-red
    rules: [history.play]
    about: The elephant leaves one point for the other, and the turn passes.
    position: 3k5/9/9/9/9/9/9/9/9/2B1K4 w
    move: c0a2
    expect:
      effect: move
      position: 3k5/9/9/9/9/9/9/B8/9/4K4 b

  - id: play-elephant-move-black
    rules: [history.play]
    about: The elephant leaves one point for the other, and the turn passes.
    position: 4k1b2/9/9/9/9/9/9/9/9/5K3 b
    move: g9i7
    expect:
      effect: move
      position: 4k4/9/8b/9/9/9/9/9/9/5K3 w

  - id: play-horse-move-red
    rules: [history.play]
    about: The horse leaves one point for the other, and the turn passes.
    position: 3k5/9/9/9/9/9/9/9/9/1N2K4 w
    move: b0c2
    expect:
      effect: move
      position: 3k5/9/9/9/9/9/9/2N6/9/4K4 b

  - id: play-horse-move-black
    rules: [history.play]
    about: The horse leaves one point for the other, and the turn passes.
    position: 4k2n1/9/9/9/9/9/9/9/9/5K3 b
    move: h9g7
    expect:
      effect: move
      position: 4k4/9/6n2/9/9/9/9/9/9/5K3 w

  - id: play-rook-move-red
    rules: [history.play]
    about: The rook leaves one point for the other, and the turn passes.
    position: 3k5/9/9/9/9/9/9/9/9/R3K4 w
    move: a0a7
    expect:
      effect: move
      position: 3k5/9/R8/9/9/9/9/9/9/4K4 b

  - id: play-rook-move-black
    rules: [history.play]
    about: The rook leaves one point for the other, and the turn passes.
    position: 4k3r/9/9/9/9/9/9/9/9/5K3 b
    move: i9i2
    expect:
      effect: move
      position: 4k4/9/9/9/9/9/9/8r/9/5K3 w

  - id: play-cannon-move-red
    rules: [history.play]
    about: The cannon leaves one point for the other, and the turn passes.
    position: 3k5/9/9/9/9/9/9/1C7/9/4K4 w
    move: b2i2
    expect:
      effect: move
      position: 3k5/9/9/9/9/9/9/8C/9/4K4 b

  - id: play-cannon-move-black
    rules: [history.play]
    about: The cannon leaves one point for the other, and the turn passes.
    position: 4k4/9/7c1/9/9/9/9/9/9/5K3 b
    move: h7a7
    expect:
      effect: move
      position: 4k4/9/c8/9/9/9/9/9/9/5K3 w

  - id: play-pawn-move-red
    rules: [history.play]
    about: The pawn leaves one point for the other, and the turn passes.
    position: 3k5/9/9/9/9/2P6/9/9/9/4K4 w
    move: c4c5
    expect:
      effect: move
      position: 3k5/9/9/9/2P6/9/9/9/9/4K4 b

  - id: play-pawn-move-black
    rules: [history.play]
    about: The pawn leaves one point for the other, and the turn passes.
    position: 4k4/9/9/9/6p2/9/9/9/9/5K3 b
    move: g5g4
    expect:
      effect: move
      position: 4k4/9/9/9/9/6p2/9/9/9/5K3 w

  - id: play-general-takes-pawn-red
    rules: [history.play, move.capture]
    about: The general stands where the enemy pawn stood.
    position: 3k5/9/9/p8/9/9/9/9/4p4/4K4 w
    move: e0e1
    expect:
      effect: capture
      position: 3k5/9/9/p8/9/9/9/9/4K4/9 b

  - id: play-general-takes-pawn-black
    rules: [history.play, move.capture]
    about: The general stands where the enemy pawn stood.
    position: 4k4/4P4/9/9/9/9/8P/9/9/5K3 b
    move: e9e8
    expect:
      effect: capture
      position: 9/4k4/9/9/9/9/8P/9/9/5K3 w

  - id: play-advisor-takes-cannon-red
    rules: [history.play, move.capture]
    about: The advisor stands where the enemy cannon stood.
    position: 3k5/9/9/p8/9/9/9/5c3/4A4/4K4 w
    move: e1f2
    expect:
      effect: capture
      position: 3k5/9/9/p8/9/9/9/5A3/9/4K4 b

  - id: play-advisor-takes-cannon-black
    rules: [history.play, move.capture]
    about: The advisor stands where the enemy cannon stood.
    position: 4k4/4a4/3C5/9/9/9/8P/9/9/5K3 b
    move: e8d7
    expect:
      effect: capture
      position: 4k4/9/3a5/9/9/9/8P/9/9/5K3 w

  - id: play-elephant-takes-rook-red
    rules: [history.play, move.capture]
    about: The elephant stands where the enemy rook stood.
    position: 3k5/9/9/p8/9/9/9/r8/9/2B1K4 w
    move: c0a2
    expect:
      effect: capture
      position: 3k5/9/9/p8/9/9/9/B8/9/4K4 b

  - id: play-elephant-takes-rook-black
    rules: [history.play, move.capture]
    about: The elephant stands where the enemy rook stood.
    position: 4k1b2/9/8R/9/9/9/8P/9/9/5K3 b
    move: g9i7
    expect:
      effect: capture
      position: 4k4/9/8b/9/9/9/8P/9/9/5K3 w

  - id: play-horse-takes-elephant-red
    rules: [history.play, move.capture]
    about: The horse stands where the enemy elephant stood.
    position: 3k5/9/9/9/2b6/9/1N7/9/9/4K4 w
    move: b3c5
    expect:
      effect: capture
      position: 3k5/9/9/9/2N6/9/9/9/9/4K4 b

  - id: play-horse-takes-elephant-black
    rules: [history.play, move.capture]
    about: The horse stands where the enemy elephant stood.
    position: 4k4/9/9/7n1/9/6B2/9/9/9/5K3 b
    move: h6g4
    expect:
      effect: capture
      position: 4k4/9/9/9/9/6n2/9/9/9/5K3 w

  - id: play-rook-takes-advisor-red
    rules: [history.play, move.capture]
    about: The rook stands where the enemy advisor stood.
    position: 3k5/9/5a3/9/9/9/5R3/9/9/4K4 w
    move: f3f7
    expect:
      effect: capture
      position: 3k5/9/5R3/9/9/9/9/9/9/4K4 b

  - id: play-rook-takes-advisor-black
    rules: [history.play, move.capture]
    about: The rook stands where the enemy advisor stood.
    position: 4k4/9/9/3r5/9/9/9/3A5/9/5K3 b
    move: d6d2
    expect:
      effect: capture
      position: 4k4/9/9/9/9/9/9/3r5/9/5K3 w

  - id: play-cannon-takes-horse-red
    rules: [history.play, move.capture]
    about: The cannon stands where the enemy horse stood, and the screen stays.
    position: 1n7/5k3/1c7/9/9/9/9/1C7/9/4K4 w
    move: b2b9
    expect:
      effect: capture
      position: 1C7/5k3/1c7/9/9/9/9/9/9/4K4 b

  - id: play-cannon-takes-horse-black
    rules: [history.play, move.capture]
    about: The cannon stands where the enemy horse stood, and the screen stays.
    position: 4k4/9/7c1/9/9/9/9/7C1/3K5/7N1 b
    move: h7h0
    expect:
      effect: capture
      position: 4k4/9/9/9/9/9/9/7C1/3K5/7c1 w

  - id: play-pawn-takes-pawn-red
    rules: [history.play, move.capture]
    about: The pawn stands where the enemy pawn stood.
    position: 3k5/9/9/9/2p6/2P6/9/9/9/4K4 w
    move: c4c5
    expect:
      effect: capture
      position: 3k5/9/9/9/2P6/9/9/9/9/4K4 b

  - id: play-pawn-takes-pawn-black
    rules: [history.play, move.capture]
    about: The pawn stands where the enemy pawn stood.
    position: 4k4/9/9/9/6p2/6P2/9/9/9/5K3 b
    move: g5g4
    expect:
      effect: capture
      position: 4k4/9/9/9/9/6p2/9/9/9/5K3 w

  - id: play-pawn-stays-a-pawn-red
    rules: [history.play]
    about: A pawn that reaches the last rank is not promoted.
    position: 3k5/P8/9/9/9/9/9/9/9/4K4 w
    history: a8a9 d9d8 a9b9
    expect:
      position: 1P7/3k5/9/9/9/9/9/9/9/4K4 b

  - id: play-pawn-stays-a-pawn-black
    rules: [history.play]
    about: A pawn that reaches the last rank is not promoted.
    position: 4k4/9/9/9/9/9/9/9/8p/5K3 b
    history: i1i0 f0f1 i0h0
    expect:
      position: 4k4/9/9/9/9/9/9/9/5K3/7p1 w

  - id: play-pawn-crosses-and-turns-red
    rules: [history.play, pawn.river]
    about: A pawn may go sideways on the move after it crosses the river.
    position: 3k5/9/9/9/9/2P6/9/9/9/4K4 w
    history: c4c5 d9d8 c5b5
    expect:
      position: 9/3k5/9/9/1P7/9/9/9/9/4K4 b

  - id: play-pawn-crosses-and-turns-black
    rules: [history.play, pawn.river]
    about: A pawn may go sideways on the move after it crosses the river.
    position: 4k4/9/9/9/6p2/9/9/9/9/5K3 b
    history: g5g4 f0f1 g4h4
    expect:
      position: 4k4/9/9/9/9/7p1/9/9/5K3/9 w

  - id: play-one-of-two-rooks-red
    rules: [history.play]
    about: Of two rooks that can reach a point, only the one named moves.
    position: 3k5/9/9/9/9/R7R/9/9/9/4K4 w
    history: i4f4
    expect:
      position: 3k5/9/9/9/9/R4R3/9/9/9/4K4 b

  - id: play-one-of-two-rooks-black
    rules: [history.play]
    about: Of two rooks that can reach a point, only the one named moves.
    position: 4k4/9/9/9/r7r/9/9/9/9/5K3 b
    history: a5d5
    expect:
      position: 4k4/9/9/9/3r4r/9/9/9/9/5K3 w

  - id: play-out-and-back-red
    rules: [history.play]
    about: Both sides go out and come back, which restores the position.
    position: 3k5/9/9/9/9/9/9/9/9/1N2K4 w
    history: b0c2 d9d8 c2b0 d8d9
    expect:
      position: 3k5/9/9/9/9/9/9/9/9/1N2K4 w

  - id: play-out-and-back-black
    rules: [history.play]
    about: Both sides go out and come back, which restores the position.
    position: 4k2n1/9/9/9/9/9/9/9/9/5K3 b
    history: h9g7 f0f1 g7h9 f1f0
    expect:
      position: 4k2n1/9/9/9/9/9/9/9/9/5K3 b

  - id: play-recaptures-red
    rules: [history.play, move.capture]
    about: Three captures on one point leave only the last piece there.
    position: 5k3/2r6/9/9/2p6/9/1N7/9/2R6/4K4 w
    history: c1c5 c8c5 b3c5
    expect:
      position: 5k3/9/9/9/2N6/9/9/9/9/4K4 b

  - id: play-recaptures-black
    rules: [history.play, move.capture]
    about: Three captures on one point leave only the last piece there.
    position: 4k4/6r2/9/7n1/9/6P2/9/9/6R2/3K5 b
    history: g8g4 g1g4 h6g4
    expect:
      position: 4k4/9/9/9/9/6n2/9/9/9/3K5 w

  - id: play-check-and-answer-red
    rules: [history.play]
    about: A check and the block that answers it.
    position: 4ka3/9/9/9/R8/9/9/9/9/3K5 w
    history: a5e5 f9e8
    expect:
      position: 4k4/4a4/9/9/4R4/9/9/9/9/3K5 w
      check: no

  - id: play-check-and-answer-black
    rules: [history.play]
    about: A check and the block that answers it.
    position: 5k3/9/9/9/9/8r/9/9/9/3AK4 b
    history: i4e4 d0e1
    expect:
      position: 5k3/9/9/9/9/4r4/9/9/4A4/4K4 b
      check: no

  - id: play-general-is-found-where-it-went-red
    rules: [history.play, check.detect]
    about: Check is judged on the point that the general has moved to.
    position: 4k4/9/9/9/R8/9/9/9/9/3K5 w
    history: a5a4 e9f9 a4f4
    expect:
      position: 5k3/9/9/9/9/5R3/9/9/9/3K5 b
      check: yes
      moves: f9e9

  - id: play-general-is-found-where-it-went-black
    rules: [history.play, check.detect]
    about: Check is judged on the point that the general has moved to.
    position: 5k3/9/9/9/9/8r/9/9/9/4K4 b
    history: i4i5 e0d0 i5d5
    expect:
      position: 5k3/9/9/9/3r5/9/9/9/9/3K5 w
      check: yes
      moves: d0e0

  - id: play-captured-piece-gives-no-check-red
    rules: [history.play, move.capture]
    about: A captured rook no longer attacks anything.
    position: 5k3/9/9/9/R3r4/9/9/9/9/4K4 w
    history: a5e5 f9f8
    expect:
      position: 9/5k3/9/9/4R4/9/9/9/9/4K4 w
      check: no

  - id: play-captured-piece-gives-no-check-black
    rules: [history.play, move.capture]
    about: A captured rook no longer attacks anything.
    position: 4k4/9/9/9/9/4R3r/9/9/9/3K5 b
    history: i4e4 d0d1
    expect:
      position: 4k4/9/9/9/9/4r4/9/9/3K5/9 b
      check: no

  # From the opening position.

  - id: play-nothing-from-opening
    rules: [history.play]
    about: With no move played, the position is the opening one and Red is to move.
    expect:
      position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w
      check: no
      result: ongoing

  - id: play-centre-cannon-red
    rules: [history.play]
    about: The cannon goes to the centre file (当头炮).
    history: h2e2
    expect:
      position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b

  - id: play-centre-cannon-black
    rules: [history.play]
    about: The cannon goes to the centre file (当头炮).
    history: i3i4 b7e7
    expect:
      position: rnbakabnr/9/4c2c1/p1p1p1p1p/9/8P/P1P1P1P2/1C5C1/9/RNBAKABNR w

  - id: play-cannon-for-horse-red
    rules: [history.play, move.capture]
    about: The cannon takes a horse, and the rook takes the cannon.
    history: h2h9 i9h9
    expect:
      position: rnbakabr1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C7/9/RNBAKABNR w

  - id: play-cannon-for-horse-black
    rules: [history.play, move.capture]
    about: The cannon takes a horse, and the rook takes the cannon.
    history: i3i4 b7b0 a0b0
    expect:
      position: rnbakabnr/9/7c1/p1p1p1p1p/9/8P/P1P1P1P2/1C5C1/9/1RBAKABNR b

  - id: play-every-kind-of-piece-red
    rules: [history.play]
    about: An opening in which each side moves every kind of piece. Red starts.
    history: >-
      h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6h9 g7h9 f0e1 c9e7 c0a2 d9e8 e0f0
      e9d9
    expect:
      position: r2k1abn1/4a4/1cn1b3c/p1p1p3p/6p2/2P6/P3P1P1P/BC2C1N2/4A4/RN1A1KB2 w

  - id: play-every-kind-of-piece-black
    rules: [history.play]
    about: An opening in which each side moves every kind of piece. Black starts.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    history: >-
      b7e7 b0c2 b9c7 a0b0 a9b9 h0g2 g6g5 c3c4 b9b3 b2a2 b3b0 c2b0 d9e8 g0e2 g9i7 f0e1 e9d9
      e0f0
    expect:
      position: 2bk1a1nr/4a4/2n1c2cb/p1p1p3p/6p2/2P6/P3P1P1P/C3B1NC1/4A4/1NBA1K2R b

  - id: play-300-plies-red
    rules: [history.play]
    about: >-
      A long game that Red starts. No position repeats, no move gives check, and no more than
      30 plies pass without a capture.
    history: >-
      h2h6 i6i5 f0e1 h7i7 h0g2 b7a7 b2f2 i7i8 a3a4 i8i7 g2h0 i7e7 f2e2 a7c7 g3g4 e7e3 h6h4
      d9e8 b0a2 i9i6 h4h6 c7c8 h6h8 i6i8 a2b0 e6e5 h8h6 a6a5 i0i1 e8d9 g4g5 g6g5 h6g6 c9a7
      g6f6 i8i7 b0c2 b9c7 f6f5 c8a8 i1h1 c7e6 i3i4 a9b9 h1h5 b9b7 a0a2 e3e1 e2f2 g9e7 f2f3
      e6g7 h5h8 a8a9 f3f1 g7i6 e0f0 b7b3 h8h4 i6g7 f5f6 i7i9 f6f7 a5a4 h4g4 a9b9 g4g3 e1a1
      a2a3 b9b7 d0e1 a1a2 g3g2 i9i8 g2g1 h9f8 f7f6 g7i6 e1d0 a4a3 h0g2 f9e8 f0e0 b3b0 g2i3
      b7b2 g0i2 a2a0 f1f2 b2b1 e0e1 i8i9 f6h6 i9f9 e1e2 i5i4 f2f0 b1e1 h6h8 f8e6 i3g2 e7c5
      c2a1 a3a2 f0i0 g5g4 h8i8 a7c9 g2i1 c9e7 i2g0 a0c0 i8f8 e6g5 f8g8 f9f6 e2d2 i4i3 c3c4
      e1f1 g8g6 f1f4 g0i2 i3h3 i1g0 e7c9 g1d1 c0g0 a1c2 g0f0 d1h1 a2a1 i0i1 b0b8 h1h0 b8b9
      d2d1 f0f2 c2e3 c5e7 d1e1 b9b8 i1h1 f6g6 h0i0 f4f7 h1h0 b8b4 e3d5 a1a0 d5c7 f2e2 h0f0
      e2g2 f0f6 g2g1 c7e6 c9a7 c4c5 e7c5 f6f0 g1h1 e6c7 h1h0 e1d1 g6g9 d1d2 b4e4 f0g0 i6g7
      i0i1 e4c4 c7a8 g9i9 i1d1 f7f6 g0a0 h3i3 d1h1 c4c1 h1h7 f6e6 h7h1 a7c9 a0a1 i9i6 a8b6
      h0f0 h1h6 c9a7 h6h7 e6d6 h7g7 i6i8 g7g6 f0e0 a1a5 e0e1 g6g7 g5i4 g7g8 i4g3 a5a6 d6d4
      g8g6 c1b1 g6g7 d4c4 g7a7 g3f1 a7c7 c4c3 c7c8 b1b4 b6a4 b4b7 a6a8 c3e3 d2e2 e3d3 a8a5
      e1b1 a4b2 d3b3 i2g4 i8f8 c8c9 e8f7 a5a0 b7a7 b2d1 a7a3 d0e1 i3h3 a0i0 b3e3 i0d0 b1b3
      d1b2 f8i8 c9c6 a3a1 b2a0 a1c1 d0h0 i8d8 h0e0 d8d5 c6c8 d5d6 c8h8 d6d4 e0g0 d4d1 g0g3
      d1d4 g3b3 e3f3 b3b5 d4d1 h8h6 f7e8 b5b7 c1b1 b7a7 f3e3 a7a3 e3b3 h6e6 b3g3 a3f3 e5e4
      f3h3 b1b5 e6a6 d1d7 a6h6 g3g2 h6d6 f1h2 h3f3 b5b7 d6a6 d7d3 f3f7 g2f2 a6f6 h2f3 f6f3
      d3d4 f7f4 b7d7 e1d0 f2f1 f3c3 d4c4 c3c0 f1c1 f4f8 d7i7
    expect:
      position: 3ak4/4aC3/8r/9/2b6/2r1p1B2/9/4K4/2c6/N1RA5 w
      check: no
      result: ongoing

  - id: play-300-plies-black
    rules: [history.play]
    about: >-
      A long game that Black starts. No position repeats, no move gives check, and no more
      than 30 plies pass without a capture.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    history: >-
      b7b3 a3a4 d9e8 b2a2 b9c7 h2i2 h7d7 a2a1 i6i5 a1a2 c7b9 a2e2 d7e7 i2g2 c6c5 e2e6 b3b5
      f0e1 h9i7 a0a3 b5b3 g2g1 b3b1 a3a1 i7h9 e3e4 b1b3 i3i4 a9a8 e1f0 c5c4 c3c4 b3c3 g0i2
      c3d3 a1a2 h9g7 h0g2 d3d4 g1i1 a8b8 g2e3 a6a5 i0h0 b8b4 h0h2 i9i7 e6e8 e7d7 c0e2 d7d6
      e3c2 b4b1 i1i0 d6d8 c2a3 e9d9 h2h6 b1b5 a3c2 d4d3 a2a0 d3d2 i4i5 b5c5 i0h0 c5c6 e8i8
      i7i6 h0h2 f9e8 i8i7 c6c7 a0a1 c7c8 b0d1 d2d3 c2a3 e8f9 i5i6 b9c7 d0e1 d9e9 h6h9 c7a6
      h2h7 c9a7 i7i9 d8d7 h7h8 e9e8 a1a0 d3b3 a0d0 e8e7 a4a5 d7d9 h8e8 b3b1 d1e3 a6c7 e2g4
      g7i8 i6i7 d9a9 c4c5 b1a1 i2g0 c7a8 g0e2 a7c9 i9g9 a1d1 e3c4 d1c1 d0d3 e7f7 a5a6 g6g5
      e8d8 c1c3 d8d5 c9a7 a6b6 a8c9 e2g0 c8f8 g9c9 i8g7 c9d9 f8b8 i7i8 a9a8 h9h1 b8b9 h1h0
      f7f8 d9d7 g7e6 g4e2 f8e8 h0h1 a8b8 d3c3 b9a9 d5d2 b8b9 h1h5 e6f4 i8i9 f4g2 d7e7 b9d9
      e7c7 d9d3 c7c8 g2e3 g0i2 g5g4 e2g4 d3d9 c8b8 e3g2 b8b9 e8f8 c3c0 f8f7 h5e5 d9c9 a3c2
      a9a8 e5g5 g2i1 c0a0 a8f8 d2d3 c9i9 b6a6 f8b8 g5g8 b8b2 d3e3 b2b8 i2g0 i9i8 a0a3 i1h3
      b9d9 b8b3 g0i2 b3b2 e3f3 b2c2 a3a1 c2c3 d9e9 i8i4 e9e8 c3c2 c4a5 c2c1 a5c6 i4i3 f3f5
      c1c3 g8h8 c3c2 f5g5 c2i2 c6d8 i2g2 g5g6 g2g1 h8h5 h3i5 h5h2 i3i1 g6e6 f7e7 e6f6 i1i4
      e8h8 i5h7 f6h6 a7c5 a1d1 g1g0 e1d2 i4i9 h2i2 h7f8 i2i6 f9e8 a6b6 i9a9 h6e6 a9f9 h8h6
      f8h7 d1a1 g0g3 i6i8 h7i9 i8g8 f9b9 a1f1 b9e9 f1f4 g3g1 f4f3 g1b1 f3f5 e9c9 f5f8 c9c6
      f8f5 c6h6 e6d6 h6h4 f5f8 b1b3 d2e1 h4h2 g8h8 h2i2 d6e6 i2i6 e6h6 b3e3 h6c6 i6d6 e4e5
      d6b6 h8h4 e3i3 f8f2 i3b3 c6c7 b3f3 d8b7 b6d6 h4h2 f3i3 f2f6 d6d2 c7d7 i3d3 b7d6 d3d6
      f6f5 d2d5 h2f2 e8f9 d7d8 d6g6 f5g5 g6g9 d8g8 d5d1 f2a2
    expect:
      position: 5ar1n/6C2/4k4/9/2b1P1R2/6B2/9/R8/3cA4/4KA3 b
      check: no
      result: ongoing

  # Whose turn it is.

  - id: play-first-move-red
    rules: [turn.order, history.play]
    about: Either side may start; here it is Red.
    move: b0c2
    expect:
      effect: move
      position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1CN4C1/9/R1BAKABNR b

  - id: play-first-move-black
    rules: [turn.order, history.play]
    about: Either side may start; here it is Black.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    move: h9g7
    expect:
      effect: move
      position: rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w

  - id: play-first-move-out-of-turn-red
    rules: [turn.order]
    about: Red may not move when Black is to start.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    move: b0c2
    expect: {effect: stay, reason: turn.order}

  - id: play-first-move-out-of-turn-black
    rules: [turn.order]
    about: Black may not move when Red is to start.
    move: h9g7
    expect: {effect: stay, reason: turn.order}

  - id: play-same-piece-twice-red
    rules: [turn.order]
    about: Red may not move the same piece again before Black has moved.
    position: 3k5/9/9/8p/9/9/P8/9/9/4K4 w
    history: a3a4
    move: a4a5
    expect:
      effect: stay
      reason: turn.order
      position: 3k5/9/9/8p/9/P8/9/9/9/4K4 b

  - id: play-same-piece-twice-black
    rules: [turn.order]
    about: Black may not move the same piece again before Red has moved.
    position: 4k4/9/9/8p/9/9/P8/9/9/5K3 b
    history: i6i5
    move: i5i4
    expect:
      effect: stay
      reason: turn.order
      position: 4k4/9/9/9/8p/9/P8/9/9/5K3 w

  - id: play-same-side-twice-red
    rules: [turn.order]
    about: Red may not move another piece before Black has moved.
    position: 3k5/9/9/8p/9/9/P8/9/9/4K4 w
    history: a3a4
    move: e0e1
    expect: {effect: stay, reason: turn.order}

  - id: play-same-side-twice-black
    rules: [turn.order]
    about: Black may not move another piece before Red has moved.
    position: 4k4/9/9/8p/9/9/P8/9/9/5K3 b
    history: i6i5
    move: e9e8
    expect: {effect: stay, reason: turn.order}

  - id: play-turn-passes-red
    rules: [turn.order, move.list]
    about: After Red's move the legal moves are Black's.
    position: 3k5/9/9/8p/9/9/P8/9/9/4K4 w
    history: a3a4
    expect: {moves: d9d8 i6i5}

  - id: play-turn-passes-black
    rules: [turn.order, move.list]
    about: After Black's move the legal moves are Red's.
    position: 4k4/9/9/8p/9/9/P8/9/9/5K3 b
    history: i6i5
    expect: {moves: a3a4 f0f1}

  - id: play-turn-comes-back-red
    rules: [turn.order, move.list]
    about: After a move each, the legal moves are Red's again.
    position: 3k5/9/9/8p/9/9/P8/9/9/4K4 w
    history: a3a4 i6i5
    expect: {moves: a4a5 e0e1 e0f0}

  - id: play-turn-comes-back-black
    rules: [turn.order, move.list]
    about: After a move each, the legal moves are Black's again.
    position: 4k4/9/9/8p/9/9/P8/9/9/5K3 b
    history: i6i5 a3a4
    expect: {moves: e9d9 e9e8 i5i4}

  - id: play-from-the-point-just-left-red
    rules: [turn.order, history.play]
    about: The point that the pawn left is empty, so no move starts there.
    position: 3k5/9/9/8p/2P6/9/9/9/9/4K4 w
    history: c5c6 i6i5
    move: c5b5
    expect: {effect: stay, reason: turn.order}

  - id: play-from-the-point-just-left-black
    rules: [turn.order, history.play]
    about: The point that the pawn left is empty, so no move starts there.
    position: 4k4/9/9/9/9/6p2/P8/9/9/5K3 b
    history: g4g3 a3a4
    move: g4h4
    expect: {effect: stay, reason: turn.order}

  - id: play-captured-piece-red
    rules: [turn.order, move.capture]
    about: Red's rook was taken, and the rook now on its point is Black's.
    position: 3k5/r8/9/9/9/9/8P/9/R8/4K4 w
    history: i3i4 a8a1
    move: a1a2
    expect: {effect: stay, reason: turn.order}

  - id: play-captured-piece-black
    rules: [turn.order, move.capture]
    about: Black's rook was taken, and the rook now on its point is Red's.
    position: 4k4/8r/9/p8/9/9/9/9/8R/5K3 b
    history: a6a5 i1i8
    move: i8i7
    expect: {effect: stay, reason: turn.order}

  - id: play-no-second-move-after-capture-red
    rules: [turn.order, move.capture]
    about: A capture earns no second move.
    position: 3k5/r8/9/9/9/9/8P/9/R8/4K4 w
    history: a1a8
    move: a8a7
    expect: {effect: stay, reason: turn.order}

  - id: play-no-second-move-after-capture-black
    rules: [turn.order, move.capture]
    about: A capture earns no second move.
    position: 4k4/8r/9/p8/9/9/9/9/8R/5K3 b
    history: i8i1
    move: i1i2
    expect: {effect: stay, reason: turn.order}

  - id: play-refused-move-keeps-the-turn-red
    rules: [turn.order, history.play, horse.leg]
    about: A refused move changes neither the board nor the turn.
    position: 3k5/9/9/8p/9/9/9/9/1R7/1N2K4 w
    move: b0c2
    expect:
      effect: stay
      position: 3k5/9/9/8p/9/9/9/9/1R7/1N2K4 w

  - id: play-refused-move-keeps-the-turn-black
    rules: [turn.order, history.play, horse.leg]
    about: A refused move changes neither the board nor the turn.
    position: 4k2n1/7r1/9/9/9/9/P8/9/9/5K3 b
    move: h9g7
    expect:
      effect: stay
      position: 4k2n1/7r1/9/9/9/9/P8/9/9/5K3 b

  - id: play-twice-from-opening-red
    rules: [turn.order]
    about: Red may not move twice running.
    history: h2e2
    move: b0c2
    expect: {effect: stay, reason: turn.order}

  - id: play-twice-from-opening-black
    rules: [turn.order]
    about: Black may not move twice running.
    history: i3i4 b7e7
    move: h9g7
    expect: {effect: stay, reason: turn.order}
