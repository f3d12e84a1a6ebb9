# Taking moves back. The colour that ends an id is the side whose move is taken back, or that
# starts a longer history.
game: xiangqi
cases:
  - id: undo-general-move-red
    rules: [history.undo]
    about: The general goes back, and so does the turn.
    position: 3k5/9/9/9/9/9/9/9/9/4K4 w
    history: e0e1
    expect:
      undo:
        1: 3k5/9/9/9/9/9/9/9/9/4K4 w

  - id: undo-general-move-black
    rules: [history.undo]
    about: The general goes back, and so does the turn.
    position: 4k4/9/9/9/9/9/9/9/9/5K3 b
    history: e9e8
    expect:
      undo:
        1: 4k4/9/9/9/9/9/9/9/9/5K3 b

  - id: undo-advisor-move-red
    rules: [history.undo]
    about: The advisor goes back, and so does the turn.
    position: 3k5/9/9/9/9/9/9/9/9/4KA3 w
    history: f0e1
    expect:
      undo:
        1: 3k5/9/9/9/9/9/9/9/9/4KA3 w

  - id: undo-advisor-move-black
    rules: [history.undo]
    about: The advisor goes back, and so does the turn.
    position: 3ak4/9/9/9/9/9/9/9/9/5K3 b
    history: d9e8
    expect:
      undo:
        1: 3ak4/9/9/9/9/9/9/9/9/5K3 b

  - id: undo-elephant-move-red
    rules: [history.undo]
    about: The elephant goes back, and so does the turn.
    position: 3k5/9/9/9/9/9/9/9/9/2B1K4 w
    history: c0a2
    expect:
      undo:
        1: 3k5/9/9/9/9/9/9/9/9/2B1K4 w

  - id: undo-elephant-move-black
    rules: [history.undo]
    about: The elephant goes back, and so does the turn.
    position: 4k1b2/9/9/9/9/9/9/9/9/5K3 b
    history: g9i7
    expect:
      undo:
        1: 4k1b2/9/9/9/9/9/9/9/9/5K3 b

  - id: undo-horse-move-red
    rules: [history.undo]
    about: The horse goes back, and so does the turn.
    position: 3k5/9/9/9/9/9/9/9/9/1N2K4 w
    history: b0c2
    expect:
      undo:
        1: 3k5/9/9/9/9/9/9/9/9/1N2K4 w

  - id: undo-horse-move-black
    rules: [history.undo]
    about: The horse goes back, and so does the turn.
    position: 4k2n1/9/9/9/9/9/9/9/9/5K3 b
    history: h9g7
    expect:
      undo:
        1: 4k2n1/9/9/9/9/9/9/9/9/5K3 b

  - id: undo-rook-move-red
    rules: [history.undo]
    about: The rook goes back, and so does the turn.
    position: 3k5/9/9/9/9/9/9/9/9/R3K4 w
    history: a0a7
    expect:
      undo:
        1: 3k5/9/9/9/9/9/9/9/9/R3K4 w

  - id: undo-rook-move-black
    rules: [history.undo]
    about: The rook goes back, and so does the turn.
    position: 4k3r/9/9/9/9/9/9/9/9/5K3 b
    history: i9i2
    expect:
      undo:
        1: 4k3r/9/9/9/9/9/9/9/9/5K3 b

  - id: undo-cannon-move-red
    rules: [history.undo]
    about: The cannon goes back, and so does the turn.
    position: 3k5/9/9/9/9/9/9/1C7/9/4K4 w
    history: b2i2
    expect:
      undo:
        1: 3k5/9/9/9/9/9/9/1C7/9/4K4 w

  - id: undo-cannon-move-black
    rules: [history.undo]
    about: The cannon goes back, and so does the turn.
    position: 4k4/9/7c1/9/9/9/9/9/9/5K3 b
    history: h7a7
    expect:
      undo:
        1: 4k4/9/7c1/9/9/9/9/9/9/5K3 b

  - id: undo-pawn-move-red
    rules: [history.undo]
    about: The pawn goes back, and so does the turn.
    position: 3k5/9/9/9/9/2P6/9/9/9/4K4 w
    history: c4c5
    expect:
      undo:
        1: 3k5/9/9/9/9/2P6/9/9/9/4K4 w

  - id: undo-pawn-move-black
    rules: [history.undo]
    about: The pawn goes back, and so does the turn.
    position: 4k4/9/9/9/6p2/9/9/9/9/5K3 b
    history: g5g4
    expect:
      undo:
        1: 4k4/9/9/9/6p2/9/9/9/9/5K3 b

  - id: undo-general-takes-pawn-red
    rules: [history.undo, move.capture]
    about: The general goes back, and the enemy pawn returns to its point.
    position: 3k5/9/9/p8/9/9/9/9/4p4/4K4 w
    history: e0e1
    expect:
      undo:
        1: 3k5/9/9/p8/9/9/9/9/4p4/4K4 w

  - id: undo-general-takes-pawn-black
    rules: [history.undo, move.capture]
    about: The general goes back, and the enemy pawn returns to its point.
    position: 4k4/4P4/9/9/9/9/8P/9/9/5K3 b
    history: e9e8
    expect:
      undo:
        1: 4k4/4P4/9/9/9/9/8P/9/9/5K3 b

  - id: undo-advisor-takes-cannon-red
    rules: [history.undo, move.capture]
    about: The advisor goes back, and the enemy cannon returns to its point.
    position: 3k5/9/9/p8/9/9/9/5c3/4A4/4K4 w
    history: e1f2
    expect:
      undo:
        1: 3k5/9/9/p8/9/9/9/5c3/4A4/4K4 w

  - id: undo-advisor-takes-cannon-black
    rules: [history.undo, move.capture]
    about: The advisor goes back, and the enemy cannon returns to its point.
    position: 4k4/4a4/3C5/9/9/9/8P/9/9/5K3 b
    history: e8d7
    expect:
      undo:
        1: 4k4/4a4/3C5/9/9/9/8P/9/9/5K3 b

  - id: undo-elephant-takes-rook-red
    rules: [history.undo, move.capture]
    about: The elephant goes back, and the enemy rook returns to its point.
    position: 3k5/9/9/p8/9/9/9/r8/9/2B1K4 w
    history: c0a2
    expect:
      undo:
        1: 3k5/9/9/p8/9/9/9/r8/9/2B1K4 w

  - id: undo-elephant-takes-rook-black
    rules: [history.undo, move.capture]
    about: The elephant goes back, and the enemy rook returns to its point.
    position: 4k1b2/9/8R/9/9/9/8P/9/9/5K3 b
    history: g9i7
    expect:
      undo:
        1: 4k1b2/9/8R/9/9/9/8P/9/9/5K3 b

  - id: undo-horse-takes-elephant-red
    rules: [history.undo, move.capture]
    about: The horse goes back, and the enemy elephant returns to its point.
    position: 3k5/9/9/9/2b6/9/1N7/9/9/4K4 w
    history: b3c5
    expect:
      undo:
        1: 3k5/9/9/9/2b6/9/1N7/9/9/4K4 w

  - id: undo-horse-takes-elephant-black
    rules: [history.undo, move.capture]
    about: The horse goes back, and the enemy elephant returns to its point.
    position: 4k4/9/9/7n1/9/6B2/9/9/9/5K3 b
    history: h6g4
    expect:
      undo:
        1: 4k4/9/9/7n1/9/6B2/9/9/9/5K3 b

  - id: undo-rook-takes-advisor-red
    rules: [history.undo, move.capture]
    about: The rook goes back, and the enemy advisor returns to its point.
    position: 3k5/9/5a3/9/9/9/5R3/9/9/4K4 w
    history: f3f7
    expect:
      undo:
        1: 3k5/9/5a3/9/9/9/5R3/9/9/4K4 w

  - id: undo-rook-takes-advisor-black
    rules: [history.undo, move.capture]
    about: The rook goes back, and the enemy advisor returns to its point.
    position: 4k4/9/9/3r5/9/9/9/3A5/9/5K3 b
    history: d6d2
    expect:
      undo:
        1: 4k4/9/9/3r5/9/9/9/3A5/9/5K3 b

  - id: undo-cannon-takes-horse-red
    rules: [history.undo, move.capture]
    about: The cannon goes back, and the enemy horse returns to its point.
    position: 1n7/5k3/1c7/9/9/9/9/1C7/9/4K4 w
    history: b2b9
    expect:
      undo:
        1: 1n7/5k3/1c7/9/9/9/9/1C7/9/4K4 w

  - id: undo-cannon-takes-horse-black
    rules: [history.undo, move.capture]
    about: The cannon goes back, and the enemy horse returns to its point.
    position: 4k4/9/7c1/9/9/9/9/7C1/3K5/7N1 b
    history: h7h0
    expect:
      undo:
        1: 4k4/9/7c1/9/9/9/9/7C1/3K5/7N1 b

  - id: undo-pawn-takes-pawn-red
    rules: [history.undo, move.capture]
    about: The pawn goes back, and the enemy pawn returns to its point.
    position: 3k5/9/9/9/2p6/2P6/9/9/9/4K4 w
    history: c4c5
    expect:
      undo:
        1: 3k5/9/9/9/2p6/2P6/9/9/9/4K4 w

  - id: undo-pawn-takes-pawn-black
    rules: [history.undo, move.capture]
    about: The pawn goes back, and the enemy pawn returns to its point.
    position: 4k4/9/9/9/6p2/6P2/9/9/9/5K3 b
    history: g5g4
    expect:
      undo:
        1: 4k4/9/9/9/6p2/6P2/9/9/9/5K3 b

  - id: undo-no-plies-red
    rules: [history.undo]
    about: Taking back no plies changes nothing.
    position: 3k5/9/9/9/9/9/9/9/9/R3K4 w
    history: a0a7
    expect:
      undo:
        0: 3k5/9/R8/9/9/9/9/9/9/4K4 b

  - id: undo-no-plies-black
    rules: [history.undo]
    about: Taking back no plies changes nothing.
    position: 4k3r/9/9/9/9/9/9/9/9/5K3 b
    history: i9i2
    expect:
      undo:
        0: 4k4/9/9/9/9/9/9/8r/9/5K3 w

  - id: undo-no-plies-of-no-history-red
    rules: [history.undo]
    about: Taking back no plies needs no history.
    position: 3k5/9/9/9/9/9/9/9/9/R3K4 w
    expect:
      undo:
        0: 3k5/9/9/9/9/9/9/9/9/R3K4 w

  - id: undo-no-plies-of-no-history-black
    rules: [history.undo]
    about: Taking back no plies needs no history.
    position: 4k3r/9/9/9/9/9/9/9/9/5K3 b
    expect:
      undo:
        0: 4k3r/9/9/9/9/9/9/9/9/5K3 b

  - id: undo-pawn-back-over-the-river-red
    rules: [history.undo]
    about: Undo takes a pawn back over the river, where no move could.
    position: 3k5/9/9/9/9/2P6/9/9/9/4K4 w
    history: c4c5 d9d8 c5b5
    expect:
      undo:
        1: 9/3k5/9/9/2P6/9/9/9/9/4K4 w
        2: 3k5/9/9/9/2P6/9/9/9/9/4K4 b
        3: 3k5/9/9/9/9/2P6/9/9/9/4K4 w

  - id: undo-pawn-back-over-the-river-black
    rules: [history.undo]
    about: Undo takes a pawn back over the river, where no move could.
    position: 4k4/9/9/9/6p2/9/9/9/9/5K3 b
    history: g5g4 f0f1 g4h4
    expect:
      undo:
        1: 4k4/9/9/9/9/6p2/9/9/5K3/9 b
        2: 4k4/9/9/9/9/6p2/9/9/9/5K3 w
        3: 4k4/9/9/9/6p2/9/9/9/9/5K3 b

  - id: undo-quiet-move-after-capture-red
    rules: [history.undo, move.capture]
    about: Taking back a quiet move does not bring back a piece captured earlier.
    position: 3k5/9/n8/9/9/9/9/9/R8/4K4 w
    history: a1a7 d9d8 a7b7
    expect:
      undo:
        1: 9/3k5/R8/9/9/9/9/9/9/4K4 w
        2: 3k5/9/R8/9/9/9/9/9/9/4K4 b
        3: 3k5/9/n8/9/9/9/9/9/R8/4K4 w

  - id: undo-quiet-move-after-capture-black
    rules: [history.undo, move.capture]
    about: Taking back a quiet move does not bring back a piece captured earlier.
    position: 4k4/8r/9/9/9/9/9/8N/9/5K3 b
    history: i8i2 f0f1 i2h2
    expect:
      undo:
        1: 4k4/9/9/9/9/9/9/8r/5K3/9 b
        2: 4k4/9/9/9/9/9/9/8r/9/5K3 w
        3: 4k4/8r/9/9/9/9/9/8N/9/5K3 b

  - id: undo-recaptures-red
    rules: [history.undo, move.capture]
    about: Three pieces were taken on one point, and each returns in its turn.
    position: 5k3/2r6/9/9/2p6/9/1N7/9/2R6/4K4 w
    history: c1c5 c8c5 b3c5
    expect:
      undo:
        1: 5k3/9/9/9/2r6/9/1N7/9/9/4K4 w
        2: 5k3/2r6/9/9/2R6/9/1N7/9/9/4K4 b
        3: 5k3/2r6/9/9/2p6/9/1N7/9/2R6/4K4 w

  - id: undo-recaptures-black
    rules: [history.undo, move.capture]
    about: Three pieces were taken on one point, and each returns in its turn.
    position: 4k4/6r2/9/7n1/9/6P2/9/9/6R2/3K5 b
    history: g8g4 g1g4 h6g4
    expect:
      undo:
        1: 4k4/9/9/7n1/9/6R2/9/9/9/3K5 b
        2: 4k4/9/9/7n1/9/6r2/9/9/6R2/3K5 w
        3: 4k4/6r2/9/7n1/9/6P2/9/9/6R2/3K5 b

  - id: undo-two-captures-by-one-piece-red
    rules: [history.undo, move.capture]
    about: One rook took two pieces, and each returns to its own point.
    position: 3k5/9/n6c1/9/9/9/9/9/R8/4K4 w
    history: a1a7 d9d8 a7h7
    expect:
      undo:
        1: 9/3k5/R6c1/9/9/9/9/9/9/4K4 w
        2: 3k5/9/R6c1/9/9/9/9/9/9/4K4 b
        3: 3k5/9/n6c1/9/9/9/9/9/R8/4K4 w

  - id: undo-two-captures-by-one-piece-black
    rules: [history.undo, move.capture]
    about: One rook took two pieces, and each returns to its own point.
    position: 4k4/8r/9/9/9/9/9/1C6N/9/5K3 b
    history: i8i2 f0f1 i2b2
    expect:
      undo:
        1: 4k4/9/9/9/9/9/9/1C6r/5K3/9 b
        2: 4k4/9/9/9/9/9/9/1C6r/9/5K3 w
        3: 4k4/8r/9/9/9/9/9/1C6N/9/5K3 b

  - id: undo-check-and-answer-red
    rules: [history.undo]
    about: Undo passes back through a position in check.
    position: 4ka3/9/9/9/R8/9/9/9/9/3K5 w
    history: a5e5 f9e8
    expect:
      undo:
        1: 4ka3/9/9/9/4R4/9/9/9/9/3K5 b
        2: 4ka3/9/9/9/R8/9/9/9/9/3K5 w

  - id: undo-check-and-answer-black
    rules: [history.undo]
    about: Undo passes back through a position in check.
    position: 5k3/9/9/9/9/8r/9/9/9/3AK4 b
    history: i4e4 d0e1
    expect:
      undo:
        1: 5k3/9/9/9/9/4r4/9/9/9/3AK4 w
        2: 5k3/9/9/9/9/8r/9/9/9/3AK4 b

  - id: undo-capture-of-the-checking-piece-red
    rules: [history.undo, move.capture]
    about: The rook that gave check returns, and the general with it.
    position: 4k4/R8/9/9/9/9/9/9/9/3K5 w
    history: a8e8 e9e8
    expect:
      undo:
        1: 4k4/4R4/9/9/9/9/9/9/9/3K5 b
        2: 4k4/R8/9/9/9/9/9/9/9/3K5 w

  - id: undo-capture-of-the-checking-piece-black
    rules: [history.undo, move.capture]
    about: The rook that gave check returns, and the general with it.
    position: 5k3/9/9/9/9/9/9/9/8r/4K4 b
    history: i1e1 e0e1
    expect:
      undo:
        1: 5k3/9/9/9/9/9/9/9/4r4/4K4 w
        2: 5k3/9/9/9/9/9/9/9/8r/4K4 b

  - id: undo-checkmate-red
    rules: [history.undo, end.checkmate]
    about: A mating move can be taken back.
    position: 3k5/9/9/9/R8/9/9/9/9/4K4 w
    history: a5d5
    expect:
      undo:
        0: 3k5/9/9/9/3R5/9/9/9/9/4K4 b
        1: 3k5/9/9/9/R8/9/9/9/9/4K4 w

  - id: undo-checkmate-black
    rules: [history.undo, end.checkmate]
    about: A mating move can be taken back.
    position: 4k4/9/9/9/9/8r/9/9/9/5K3 b
    history: i4f4
    expect:
      undo:
        0: 4k4/9/9/9/9/5r3/9/9/9/5K3 w
        1: 4k4/9/9/9/9/8r/9/9/9/5K3 b

  - id: undo-checkmate-by-capture-red
    rules: [history.undo, end.checkmate]
    about: The piece taken by the mating move returns.
    position: 3k5/9/9/9/9/9/9/R2n5/9/4K4 w
    history: a2d2
    expect:
      undo:
        1: 3k5/9/9/9/9/9/9/R2n5/9/4K4 w

  - id: undo-checkmate-by-capture-black
    rules: [history.undo, end.checkmate]
    about: The piece taken by the mating move returns.
    position: 4k4/9/5N2r/9/9/9/9/9/9/5K3 b
    history: i7f7
    expect:
      undo:
        1: 4k4/9/5N2r/9/9/9/9/9/9/5K3 b

  - id: undo-stalemate-red
    rules: [history.undo, end.stalemate]
    about: A stalemating move can be taken back.
    position: 3k5/9/2P6/9/9/9/9/9/9/4K4 w
    history: c7c8
    expect:
      undo:
        0: 3k5/2P6/9/9/9/9/9/9/9/4K4 b
        1: 3k5/9/2P6/9/9/9/9/9/9/4K4 w

  - id: undo-stalemate-black
    rules: [history.undo, end.stalemate]
    about: A stalemating move can be taken back.
    position: 4k4/9/9/9/9/9/9/6p2/9/5K3 b
    history: g2g1
    expect:
      undo:
        0: 4k4/9/9/9/9/9/9/9/6p2/5K3 w
        1: 4k4/9/9/9/9/9/9/6p2/9/5K3 b

  # From the opening position.

  - id: undo-cannon-for-horse-red
    rules: [history.undo, move.capture]
    about: The cannon took a horse and was taken by the rook.
    history: h2h9 i9h9
    expect:
      undo:
        1: rnbakabCr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C7/9/RNBAKABNR b
        2: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w

  - id: undo-cannon-for-horse-black
    rules: [history.undo, move.capture]
    about: The cannon took a horse and was taken by the rook.
    history: i3i4 b7b0 a0b0
    expect:
      undo:
        1: rnbakabnr/9/7c1/p1p1p1p1p/9/8P/P1P1P1P2/1C5C1/9/RcBAKABNR w
        2: rnbakabnr/9/1c5c1/p1p1p1p1p/9/8P/P1P1P1P2/1C5C1/9/RNBAKABNR b

  - id: undo-every-kind-of-piece-red
    rules: [history.undo]
    about: An opening in which each side moves every kind of piece. Red starts.
    history: >-
      h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6h9 g7h9 f0e1 c9e7 c0a2 d9e8 e0f0
      e9d9
    expect:
      undo:
        1: r3kabn1/4a4/1cn1b3c/p1p1p3p/6p2/2P6/P3P1P1P/BC2C1N2/4A4/RN1A1KB2 b
        2: r3kabn1/4a4/1cn1b3c/p1p1p3p/6p2/2P6/P3P1P1P/BC2C1N2/4A4/RN1AK1B2 w
        6: r1bakabn1/9/1cn5c/p1p1p3p/6p2/2P6/P3P1P1P/1C2C1N2/9/RNBAKAB2 w
        7: r1bakabR1/9/1cn3n1c/p1p1p3p/6p2/2P6/P3P1P1P/1C2C1N2/9/RNBAKAB2 b
        8: r1bakabr1/9/1cn3n1c/p1p1p2Rp/6p2/2P6/P3P1P1P/1C2C1N2/9/RNBAKAB2 w
        17: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b
        18: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w

  - id: undo-every-kind-of-piece-black
    rules: [history.undo]
    about: An opening in which each side moves every kind of piece. Black starts.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    history: >-
      b7e7 b0c2 b9c7 a0b0 a9b9 h0g2 g6g5 c3c4 b9b3 b2a2 b3b0 c2b0 d9e8 g0e2 g9i7 f0e1 e9d9
      e0f0
    expect:
      undo:
        1: 2bk1a1nr/4a4/2n1c2cb/p1p1p3p/6p2/2P6/P3P1P1P/C3B1NC1/4A4/1NBAK3R w
        2: 2b1ka1nr/4a4/2n1c2cb/p1p1p3p/6p2/2P6/P3P1P1P/C3B1NC1/4A4/1NBAK3R b
        6: 2bakabnr/9/2n1c2c1/p1p1p3p/6p2/2P6/P3P1P1P/C5NC1/9/1NBAKAB1R b
        7: 2bakabnr/9/2n1c2c1/p1p1p3p/6p2/2P6/P3P1P1P/C1N3NC1/9/1rBAKAB1R w
        8: 2bakabnr/9/2n1c2c1/p1p1p3p/6p2/2P6/Pr2P1P1P/C1N3NC1/9/1RBAKAB1R b
        17: rnbakabnr/9/4c2c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w
        18: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b

  - id: undo-300-plies-red
    rules: [history.undo]
    about: >-
      A long game that Red starts, taken back as far as its first position. No position
      repeats, no move gives check, and no more than 30 plies pass without a capture.
    history: >-
      h2h5 b7b4 b2a2 i6i5 h5g5 b4c4 a2i2 b9c7 a3a4 c4c5 e3e4 i9i6 b0a2 g9i7 i2d2 i7g5 a4a5
      h7f7 d2d4 i6i8 a5b5 f7f5 d4d1 g5e7 d1d2 h9i7 d2e2 e9e8 i0i2 e8e9 e2f2 f5b5 i2i0 b5b1
      f2f8 b1h1 f8f5 h1h7 f5f2 h7h6 g3g4 i7g8 f2f3 e9e8 i3i4 g8f6 d0e1 i5i4 f3i3 i8g8 i0i1
      e8e9 i1g1 c5e5 h0i2 a9b9 i3h3 b9b5 i2g3 g8b8 h3i3 b5b2 g4g5 g6g5 g1i1 b8d8 c3c4 f6h5
      i1h1 b2e2 c4c5 d8d4 a2b0 d4d6 h1g1 e2f2 i3h3 f2a2 h3h0 e5e1 e4e5 c7b9 e5f5 d9e8 g3h1
      c9a7 h1g3 b9c7 h0h3 e8d9 c5b5 e1a1 g0e2 d6d7 f0e1 h5g3 b5b6 i4i3 e0f0 h6h4 g1f1 a2c2
      f1f4 i3i2 f4e4 h4h6 c0a2 d7d1 h3i3 d1d7 e1d0 c2e2 i3i6 a1i1 a2c0 f9e8 f5e5 e2e1 a0a2
      h6h2 e4h4 i1g1 i6g6 g3f1 g6h6 h2h3 h4c4 e1e5 a2f2 h3d3 h6h8 e5b5 h8h5 c7b9 f2g2 e8f9
      c4c3 d3d6 c3f3 d7d8 f3g3 f1e3 h5h3 e3g2 h3h6 b5c5 c0e2 d8h8 h6h7 h8b8 g3f3 c5c3 f3h3
      d6d2 h7g7 a6a5 g7i7 b8c8 h3h0 d2d3 b6c6 c3a3 h0h8 a5a4 h8h7 a3a1 h7h2 d3d4 h2h6 d4g4
      e2c0 i2i1 i7i4 g4c4 f0e0 a1c1 h6e6 a4a3 e6g6 i1h1 i4h4 c4c5 h4h6 c1c3 h6h8 c5d5 d0e1
      c3d3 h8h3 c8g8 g6g7 d3d1 g7g8 h1i1 e1d0 g1g0 h3h8 d5d8 g8g6 g0g1 b0a2 d8b8 g6g9 d1d8
      h8f8 d8c8 f8e8 b8b3 g9g5 b3b8 g5d5 g1c1 d5d3 a3b3 d3d4 c1c5 d4i4 g2f0 e8i8 c5i5 c6d6
      i5e5 i8f8 e5a5 f8b8 b3a3 i4i8 a5h5 b8b4 h5i5 i8d8 i5i7 b4h4 i7i2 h4h8 i2i4 d0e1 i4i5
      h8h1 i5c5 d8c8 c5b5 e1d0 a3b3 c8c9 b5f5 c9c1 i1i0 h1h0 a7c9 c1c6 f5g5 e0e1 g5f5 h0h2
      f5i5 c6c9 f0h1 c9c5 b3b2 a2b0 i5i3 h2h7 i3i7 h7g7 f9e8 d6d7 i7i3 c5b5 i3e3 g7g9 b2b1
      b5b1 e7c9 b1c1 e3e5 g9g1 b9a7 d7c7 e5e4 g1g7 e4d4 g7i7 d4i4 c7c8 a7c6 c1c4 e9f9 c4c6
      i4e4 i7f7 h1g3 c6b6 e4b4 b6e6 b4c4 e6a6 g3i4 f7c7 c4d4
    expect:
      undo:
        1: 2ba1k3/2P1a4/2C6/R8/9/2c5n/9/9/4K4/1NBA4p b
        2: 2ba1k3/2P1a4/5C3/R8/9/2c5n/9/9/4K4/1NBA4p w
        64: 1n1aka3/2rR3C1/b3b4/3P5/9/8c/p8/N8/8p/2BAKn3 w
        129: 1n1aka3/2r6/b3b3C/2P1p2R1/6p2/p5c2/9/6n1p/r5c2/1NBA1K3 b
        257: r1baka3/6n1r/2n1b4/p1p1p1pc1/2c5p/4P1P2/2P2C2P/N8/9/R1BAKABNR b
        299: rnbakabnr/9/1c5c1/p1p1p1p1p/7C1/9/P1P1P1P1P/1C7/9/RNBAKABNR b
        300: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w

  - id: undo-300-plies-black
    rules: [history.undo]
    about: >-
      A long game that Black starts, taken back as far as its first position. No position
      repeats, no move gives check, and no more than 30 plies pass without a capture.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    history: >-
      b7b4 h2h5 h7i7 a3a4 b4c4 h5g5 i7a7 h0g2 i6i5 g5g4 e6e5 a0a3 h9i7 c0a2 a7f7 a2c4 i5i4
      b2d2 f7f5 a3a1 i4h4 d2d4 f5f8 c4e2 f8f7 b0a2 f7e7 e0e1 a9a7 e1e0 e7d7 d4h4 a7a9 h4h8
      d7d1 h8b8 d1d4 b8b2 d4d7 b2b3 c6c5 a2c1 d7d6 e0e1 a6a5 c1d3 f9e8 a4a5 d6a6 a1c1 a9a8
      e1e0 a8c8 g4e4 b9a7 i0h0 a6b6 h0h4 a7c6 c1h1 b6a6 h4h7 c5c4 c3c4 c8a8 h1f1 g6g5 d3b4
      a8b8 h7e7 g5g4 f1f5 i7h9 f5f3 b8c8 e7d7 a6b6 d7i7 b6b9 e4e8 e5e4 g2h0 e4d4 f0e1 c6b8
      g0i2 b8c6 h0g2 b9b6 e1f0 g4h4 e8i8 c9e7 f3f2 d9e8 b4c6 h4h3 a5a6 e9d9 b3b5 c8d8 i7g7
      d8d5 a6a7 d5e5 b5b3 g9i7 f2f8 b6a6 f8f2 e8f9 g7e7 a6a3 i8a8 i7g9 d0e1 d4e4 e7e8 i9i7
      b3b7 e5b5 a8c8 a3c3 c6d8 c3b3 b7b6 b5g5 e8e4 i7d7 b6f6 b3b1 e4h4 b1b4 g2h0 d7c7 e1d0
      g5g6 f6f3 g6d6 f2f1 d6c6 d8e6 b4b6 e6c7 b6b3 h4g4 g9e7 f1b1 b3b2 b1h1 c6d6 g4g6 d6b6
      f3f7 b2c2 i3i4 c2a2 h1g1 b6b9 f7f6 h3g3 g6i6 b9b1 i4i5 b1b2 i6i8 b2b7 f6f5 b7b3 f5c5
      e7g9 a7a8 a2a5 c5g5 d9e9 i8g8 b3e3 i5i6 e3c3 a8b8 a5b5 g5g4 b5b3 g8g6 b3b1 g4f4 f9e8
      g6f6 b1b6 g1c1 c3c2 f6f8 c2c1 b8a8 e8f9 c8c9 b6b1 f4f1 c1c3 c9c8 h9i7 f1h1 c3c0 f8f1
      b1d1 f1g1 d1e1 h1h6 c0c4 h6h1 c4f4 c8g8 f4f6 i6h6 f6f5 g8g4 f5a5 c7d9 e1a1 g4a4 g3f3
      a4e4 a1d1 e4i4 d1h1 h6i6 a5a1 i4b4 h1h5 b4a4 a1f1 a4a2 h5b5 a2a7 b5b1 a7a5 f9e8 a5a4
      b1b8 a4g4 f1g1 g4h4 e8f9 i6h6 g1g0 h4d4 g0g8 a8a9 b8b9 i2g0 g8g3 d4c4 e9e8 c4d4 b9b7
      d4a4 g3g0 d9b8 g0g4 h6h7 i7h9 a4a6 b7b2 a6a2 b2c2 d0e1 f3f2 a2a6 g4h4 a6e6 c2c0 h7h8
      h4h8 e2g0 h8g8 e6e4 c0c8 h0i2 f2g2 e4e5 c8c2 e5f5 c2a2 f5a5 g2g1 i2g3 g8g5 e0d0 g5g3
      a5e5 a2d2 b8c6 g3h3 e5h5 h3e3 h5g5 e3i3 c6a5 d2g2 g5f5
    expect:
      undo:
        1: P4abn1/4k4/9/9/N5C2/9/8r/6c2/4A1p2/3K1AB2 w
        2: P4abn1/4k4/9/9/N5C2/9/8r/3c5/4A1p2/3K1AB2 b
        64: 3Nkab2/P8/8n/8P/C8/9/5p3/4B3B/1c3rR2/3AKA1N1 b
        129: 3k1abn1/2C5R/P1N6/9/2C5P/2P6/1r2P1p2/c3B3B/6R2/3AKA1N1 w
        257: rnbakab1r/9/8n/p2c2p2/2p1p4/P5C2/1CP1P1P1P/4B1N2/R1N6/3AKAB1R w
        299: rnbakabnr/9/7c1/p1p1p1p1p/9/1c7/P1P1P1P1P/1C5C1/9/RNBAKABNR w
        300: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
