# Stalemate (困毙) loses. Each has a near miss with the whole list of moves that are left. The
# colour that ends an id is the side that wins, or nearly does.
game: xiangqi
cases:
  - id: stalemate-lone-pawn-red
    rules: [end.stalemate, general.facing]
    about: The pawn guards one of the bare general's points, and Red's general the other.
    board: |
      ...k.....
      .........
      ..P......
      .........
      .........
      .........
      .........
      .........
      .........
      ....K....
    turn: red
    move: c7c8
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-lone-pawn-black
    rules: [end.stalemate, general.facing]
    about: The pawn guards one of the bare general's points, and Black's general the other.
    board: |
      ....k....
      .........
      .........
      .........
      .........
      .........
      .........
      ......p..
      .........
      .....K...
    turn: black
    move: g2g1
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-lone-pawn-centre-file-is-free-red
    rules: [end.stalemate, move.list]
    about: Red's general is not on the centre file.
    position: 3k5/9/2P6/9/9/9/9/9/9/5K3 w
    move: c7c8
    expect: {effect: move, check: no, result: ongoing, moves: d9e9}

  - id: no-stalemate-lone-pawn-centre-file-is-free-black
    rules: [end.stalemate, move.list]
    about: Black's general is not on the centre file.
    position: 3k5/9/9/9/9/9/9/6p2/9/5K3 b
    move: g2g1
    expect: {effect: move, check: no, result: ongoing, moves: f0e0}

  - id: no-stalemate-lone-pawn-last-rank-pawn-moves-red
    rules: [end.stalemate, move.list]
    about: A pawn on the last rank can still move sideways.
    position: 3k5/9/2P6/9/9/9/9/9/9/p3K4 w
    move: c7c8
    expect: {effect: move, check: no, result: ongoing, moves: a0b0}

  - id: no-stalemate-lone-pawn-last-rank-pawn-moves-black
    rules: [end.stalemate, move.list]
    about: A pawn on the last rank can still move sideways.
    position: 4k3P/9/9/9/9/9/9/6p2/9/5K3 b
    move: g2g1
    expect: {effect: move, check: no, result: ongoing, moves: i9h9}

  - id: stalemate-lone-horse-red
    rules: [end.stalemate]
    about: From the opposite corner of the palace the horse guards both of the general's points.
    position: 3k5/9/9/7N1/9/9/9/9/9/5K3 w
    move: h6f7
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-lone-horse-black
    rules: [end.stalemate]
    about: From the opposite corner of the palace the horse guards both of the general's points.
    position: 3k5/9/9/9/9/9/1n7/9/9/5K3 b
    move: b3d2
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-lone-horse-one-point-guarded-red
    rules: [end.stalemate, move.list]
    about: From g8 the horse guards only e9.
    position: 3k5/9/9/7N1/9/9/9/9/9/5K3 w
    move: h6g8
    expect: {effect: move, check: no, result: ongoing, moves: d9d8}

  - id: no-stalemate-lone-horse-one-point-guarded-black
    rules: [end.stalemate, move.list]
    about: From c1 the horse guards only e0.
    position: 3k5/9/9/9/9/9/1n7/9/9/5K3 b
    move: b3c1
    expect: {effect: move, check: no, result: ongoing, moves: f0f1}

  - id: stalemate-pawn-in-the-palace-centre-red
    rules: [end.stalemate]
    about: A pawn in the centre of the palace guards both points of a general in the corner.
    position: 3k5/9/4P4/9/9/9/9/9/9/5K3 w
    move: e7e8
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-pawn-in-the-palace-centre-black
    rules: [end.stalemate]
    about: A pawn in the centre of the palace guards both points of a general in the corner.
    position: 3k5/9/9/9/9/9/9/4p4/9/5K3 b
    move: e2e1
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-pawn-in-the-palace-centre-spare-move-red
    rules: [end.stalemate, move.list]
    about: Black has a pawn to move.
    position: 3k5/9/4P4/p8/9/9/9/9/9/5K3 w
    move: e7e8
    expect: {effect: move, check: no, result: ongoing, moves: a6a5}

  - id: no-stalemate-pawn-in-the-palace-centre-spare-move-black
    rules: [end.stalemate, move.list]
    about: Red has a pawn to move.
    position: 3k5/9/9/9/9/9/8P/4p4/9/5K3 b
    move: e2e1
    expect: {effect: move, check: no, result: ongoing, moves: i3i4}

  - id: stalemate-general-in-the-palace-centre-red
    rules: [end.stalemate]
    about: Two rooks guard all four of the general's points.
    position: 9/4k4/3R5/9/5R3/9/9/9/9/3K5 w
    move: f5f9
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-general-in-the-palace-centre-black
    rules: [end.stalemate]
    about: Two rooks guard all four of the general's points.
    position: 5k3/9/9/9/9/3r5/9/5r3/4K4/9 b
    move: d4d0
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-general-in-the-palace-centre-way-back-red
    rules: [end.stalemate, move.list]
    about: Nothing guards the back rank.
    position: 9/4k4/3R5/9/5R3/9/9/9/9/3K5 w
    move: f5f6
    expect: {effect: move, check: no, result: ongoing, moves: e8e9}

  - id: no-stalemate-general-in-the-palace-centre-way-back-black
    rules: [end.stalemate, move.list]
    about: Nothing guards the back rank.
    position: 5k3/9/9/9/9/3r5/9/5r3/4K4/9 b
    move: d4d3
    expect: {effect: move, check: no, result: ongoing, moves: e1e0}

  - id: stalemate-by-the-general-red
    rules: [end.stalemate, general.facing]
    about: Red's general takes the last free file.
    position: 3k5/2P6/9/9/9/9/9/9/9/5K3 w
    move: f0e0
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-by-the-general-black
    rules: [end.stalemate, general.facing]
    about: Black's general takes the last free file.
    position: 3k5/9/9/9/9/9/9/9/6p2/5K3 b
    move: d9e9
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-by-the-general-file-stays-free-red
    rules: [end.stalemate, move.list]
    about: Red's general stays on its own file.
    position: 3k5/2P6/9/9/9/9/9/9/9/5K3 w
    move: f0f1
    expect: {effect: move, check: no, result: ongoing, moves: d9e9}

  - id: no-stalemate-by-the-general-file-stays-free-black
    rules: [end.stalemate, move.list]
    about: Black's general stays on its own file.
    position: 3k5/9/9/9/9/9/9/9/6p2/5K3 b
    move: d9d8
    expect: {effect: move, check: no, result: ongoing, moves: f0e0}

  - id: stalemate-by-a-capture-red
    rules: [end.stalemate, move.capture]
    about: The rook takes the only piece that could move.
    position: 3k5/2P6/9/9/p8/9/9/9/R8/4K4 w
    move: a1a5
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-by-a-capture-black
    rules: [end.stalemate, move.capture]
    about: The rook takes the only piece that could move.
    position: 4k4/8r/9/9/9/8P/9/9/6p2/5K3 b
    move: i8i4
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-by-a-capture-pawn-takes-its-blocker-red
    rules: [end.stalemate, move.list]
    about: A piece in front of a pawn does not stop it.
    position: 3k5/2P6/9/9/p8/9/9/9/R8/4K4 w
    move: a1a4
    expect: {effect: move, check: no, result: ongoing, moves: a5a4}

  - id: no-stalemate-by-a-capture-pawn-takes-its-blocker-black
    rules: [end.stalemate, move.list]
    about: A piece in front of a pawn does not stop it.
    position: 4k4/8r/9/9/9/8P/9/9/6p2/5K3 b
    move: i8i5
    expect: {effect: move, check: no, result: ongoing, moves: i4i5}

  - id: stalemate-advisor-between-generals-red
    rules: [end.stalemate, general.facing]
    about: The advisor alone stands between the generals.
    position: 4k4/4a4/9/9/3R5/8R/9/9/9/4K4 w
    move: i4f4
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-advisor-between-generals-black
    rules: [end.stalemate, general.facing]
    about: The advisor alone stands between the generals.
    position: 4k4/9/9/9/r8/5r3/9/9/4A4/4K4 b
    move: a5d5
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-advisor-between-generals-advisor-is-free-red
    rules: [end.stalemate, move.list]
    about: The generals are on different files.
    position: 4k4/4a4/9/9/3R5/8R/9/9/9/3K5 w
    move: i4f4
    expect: {effect: move, check: no, result: ongoing, moves: e8d7 e8d9 e8f7 e8f9}

  - id: no-stalemate-advisor-between-generals-advisor-is-free-black
    rules: [end.stalemate, move.list]
    about: The generals are on different files.
    position: 5k3/9/9/9/r8/5r3/9/9/4A4/4K4 b
    move: a5d5
    expect: {effect: move, check: no, result: ongoing, moves: e1d0 e1d2 e1f0 e1f2}

  - id: stalemate-horse-pinned-by-rook-red
    rules: [end.stalemate, check.exposed]
    about: Any move of the horse would open the rook's file.
    position: 3k5/3n5/9/9/R8/9/9/9/9/4K4 w
    move: a5d5
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-horse-pinned-by-rook-black
    rules: [end.stalemate, check.exposed]
    about: Any move of the horse would open the rook's file.
    position: 4k4/9/9/9/9/8r/9/9/5N3/5K3 b
    move: i4f4
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-horse-pinned-by-rook-rook-slides-red
    rules: [end.stalemate, move.list]
    about: A pinned rook can still move along the file.
    position: 3k5/3r5/9/9/R8/9/9/9/9/4K4 w
    move: a5d5
    expect: {effect: move, check: no, result: ongoing, moves: d8d5 d8d6 d8d7}

  - id: no-stalemate-horse-pinned-by-rook-rook-slides-black
    rules: [end.stalemate, move.list]
    about: A pinned rook can still move along the file.
    position: 4k4/9/9/9/9/8r/9/9/5R3/5K3 b
    move: i4f4
    expect: {effect: move, check: no, result: ongoing, moves: f1f2 f1f3 f1f4}

  - id: stalemate-two-screens-pinned-red
    rules: [end.stalemate, check.exposed, cannon.screen]
    about: If the advisor or the elephant moved, the other would be the cannon's screen.
    board: |
      ....k....
      ....a....
      ....b....
      .........
      .....R...
      .......C.
      .........
      .........
      .........
      ...K.....
    turn: red
    move: h4e4
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-two-screens-pinned-black
    rules: [end.stalemate, check.exposed, cannon.screen]
    about: If the advisor or the elephant moved, the other would be the cannon's screen.
    board: |
      .....k...
      .........
      .........
      .........
      .c.......
      ...r.....
      .........
      ....B....
      ....A....
      ....K....
    turn: black
    move: b5e5
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-two-screens-pinned-three-screens-red
    rules: [end.stalemate, move.list]
    about: With three pieces between cannon and general, any one may leave.
    position: 4k4/4a4/4b4/4p4/5R3/7C1/9/9/9/3K5 w
    move: h4e4
    expect:
      effect: move
      check: no
      result: ongoing
      moves: e6e5 e7c5 e7c9 e7g5 e7g9 e8d7 e8d9 e8f7 e8f9

  - id: no-stalemate-two-screens-pinned-three-screens-black
    rules: [end.stalemate, move.list]
    about: With three pieces between cannon and general, any one may leave.
    position: 5k3/9/9/9/1c7/3r5/4P4/4B4/4A4/4K4 b
    move: b5e5
    expect:
      effect: move
      check: no
      result: ongoing
      moves: e1d0 e1d2 e1f0 e1f2 e2c0 e2c4 e2g0 e2g4 e3e4

  - id: stalemate-hollow-cannon-red
    rules: [end.stalemate, check.exposed, cannon.screen]
    about: Either advisor's only move would make it the cannon's screen.
    position: 3aka3/R8/9/9/9/7C1/9/9/9/3K5 w
    move: h4e4
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-hollow-cannon-black
    rules: [end.stalemate, check.exposed, cannon.screen]
    about: Either advisor's only move would make it the cannon's screen.
    position: 5k3/9/9/9/1c7/9/9/9/8r/3AKA3 b
    move: b5e5
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-hollow-cannon-wrong-file-red
    rules: [end.stalemate, move.list]
    about: The cannon stops short of the centre file.
    position: 3aka3/R8/9/9/9/7C1/9/9/9/3K5 w
    move: h4g4
    expect: {effect: move, check: no, result: ongoing, moves: d9e8 f9e8}

  - id: no-stalemate-hollow-cannon-wrong-file-black
    rules: [end.stalemate, move.list]
    about: The cannon stops short of the centre file.
    position: 5k3/9/9/9/1c7/9/9/9/8r/3AKA3 b
    move: b5c5
    expect: {effect: move, check: no, result: ongoing, moves: d0e1 f0e1}

  - id: stalemate-pinned-on-a-horse-leg-red
    rules: [end.stalemate, check.exposed, horse.leg]
    about: Black's horse stands on the leg of a horse that would give check.
    position: 3k5/2n6/3P5/N8/9/9/9/9/9/4K4 w
    move: a6b8
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-pinned-on-a-horse-leg-black
    rules: [end.stalemate, check.exposed, horse.leg]
    about: Red's horse stands on the leg of a horse that would give check.
    position: 4k4/9/9/9/9/9/8n/5p3/6N2/5K3 b
    move: i3h1
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-pinned-on-a-horse-leg-rook-takes-red
    rules: [end.stalemate, move.list]
    about: A rook on the leg may leave it only by taking the horse.
    position: 3k5/2r6/3P5/N8/9/9/9/9/9/4K4 w
    move: a6b8
    expect: {effect: move, check: no, result: ongoing, moves: c8b8}

  - id: no-stalemate-pinned-on-a-horse-leg-rook-takes-black
    rules: [end.stalemate, move.list]
    about: A rook on the leg may leave it only by taking the horse.
    position: 4k4/9/9/9/9/9/8n/5p3/6R2/5K3 b
    move: i3h1
    expect: {effect: move, check: no, result: ongoing, moves: g1h1}

  - id: stalemate-blocked-elephant-red
    rules: [end.stalemate, elephant.eye]
    about: Both of the elephant's eyes are blocked.
    position: 2b2k3/3R5/1P7/9/9/9/9/9/9/4K4 w
    move: b7b8
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-blocked-elephant-black
    rules: [end.stalemate, elephant.eye]
    about: Both of the elephant's eyes are blocked.
    position: 4k4/9/9/9/9/9/9/7p1/5r3/3K2B2 b
    move: h2h1
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-blocked-elephant-one-eye-open-red
    rules: [end.stalemate, move.list]
    about: The eye on b8 stays open.
    position: 2b2k3/3R5/1P7/9/9/9/9/9/9/4K4 w
    move: b7c7
    expect: {effect: move, check: no, result: ongoing, moves: c9a7}

  - id: no-stalemate-blocked-elephant-one-eye-open-black
    rules: [end.stalemate, move.list]
    about: The eye on h1 stays open.
    position: 4k4/9/9/9/9/9/9/7p1/5r3/3K2B2 b
    move: h2g2
    expect: {effect: move, check: no, result: ongoing, moves: g0i2}

  - id: stalemate-blocked-horse-red
    rules: [end.stalemate, horse.leg]
    about: Both legs of the horse in the corner are blocked.
    position: n1P2k3/R8/9/9/9/9/9/9/9/4K4 w
    move: c9b9
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-blocked-horse-black
    rules: [end.stalemate, horse.leg]
    about: Both legs of the horse in the corner are blocked.
    position: 4k4/9/9/9/9/9/9/9/8r/3K2p1N b
    move: g0h0
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-blocked-horse-one-leg-free-red
    rules: [end.stalemate, move.list]
    about: The leg on b9 stays free.
    position: n1P2k3/R8/9/9/9/9/9/9/9/4K4 w
    move: c9d9
    expect: {effect: move, check: no, result: ongoing, moves: a9c8}

  - id: no-stalemate-blocked-horse-one-leg-free-black
    rules: [end.stalemate, move.list]
    about: The leg on h0 stays free.
    position: 4k4/9/9/9/9/9/9/9/8r/3K2p1N b
    move: g0f0
    expect: {effect: move, check: no, result: ongoing, moves: i0g1}

  - id: stalemate-pawn-on-the-last-rank-red
    rules: [end.stalemate, pawn.backward, horse.leg]
    about: >-
      The pawn in the far corner has its own horse beside it, and the horse's legs are
      blocked.
    board: |
      ...k.....
      ..P......
      .........
      .........
      .........
      .........
      .........
      .........
      .......C.
      pnB.K....
    turn: red
    move: h1b1
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-pawn-on-the-last-rank-black
    rules: [end.stalemate, pawn.backward, horse.leg]
    about: >-
      The pawn in the far corner has its own horse beside it, and the horse's legs are
      blocked.
    board: |
      ....k.bNP
      .c.......
      .........
      .........
      .........
      .........
      .........
      .........
      ......p..
      .....K...
    turn: black
    move: b8h8
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-pawn-on-the-last-rank-horse-is-free-red
    rules: [end.stalemate, move.list]
    about: The leg on b1 stays free.
    position: 3k5/2P6/9/9/9/9/9/9/7C1/pnB1K4 w
    move: h1c1
    expect: {effect: move, check: no, result: ongoing, moves: b0a2 b0c2}

  - id: no-stalemate-pawn-on-the-last-rank-horse-is-free-black
    rules: [end.stalemate, move.list]
    about: The leg on h8 stays free.
    position: 4k1bNP/1c7/9/9/9/9/9/9/6p2/5K3 b
    move: b8g8
    expect: {effect: move, check: no, result: ongoing, moves: h9g7 h9i7}

  - id: stalemate-pawn-before-the-river-red
    rules: [end.stalemate, pawn.river, elephant.eye, elephant.river]
    about: >-
      The pawn has its own elephant in front and may not yet go sideways; the elephant's eyes
      are blocked and it may not cross.
    position: 5k3/6P2/9/1Pp6/2bP5/9/9/9/9/4K4 w
    move: d5d6
    expect: {effect: win, check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-pawn-before-the-river-black
    rules: [end.stalemate, pawn.river, elephant.eye, elephant.river]
    about: >-
      The pawn has its own elephant in front and may not yet go sideways; the elephant's eyes
      are blocked and it may not cross.
    position: 4k4/9/9/9/9/5pB2/6Pp1/9/2p6/3K5 b
    move: f4f3
    expect: {effect: win, check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-pawn-before-the-river-pawn-takes-back-red
    rules: [end.stalemate, move.list]
    about: Taking the elephant gives the pawn a move.
    position: 5k3/6P2/9/1Pp6/2bP5/9/9/9/9/4K4 w
    move: d5c5
    expect: {effect: capture, check: no, result: ongoing, moves: c6c5}

  - id: no-stalemate-pawn-before-the-river-pawn-takes-back-black
    rules: [end.stalemate, move.list]
    about: Taking the elephant gives the pawn a move.
    position: 4k4/9/9/9/9/5pB2/6Pp1/9/2p6/3K5 b
    move: f4g4
    expect: {effect: capture, check: no, result: ongoing, moves: g3g4}

  # Positions, with no move that led to them.

  - id: stalemate-position-bare-general-red
    rules: [end.stalemate]
    about: Black is to move, is not in check, and has lost.
    position: 3k5/2P6/9/9/9/9/9/9/9/4K4 b
    expect: {check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-position-bare-general-black
    rules: [end.stalemate]
    about: Red is to move, is not in check, and has lost.
    position: 4k4/9/9/9/9/9/9/9/6p2/5K3 w
    expect: {check: no, result: black, reason: end.stalemate, moves: ""}

  - id: stalemate-position-pinned-horse-red
    rules: [end.stalemate, check.exposed]
    about: Black has a horse, but no legal move.
    position: 3k5/3n5/9/9/3R5/9/9/9/9/4K4 b
    expect: {check: no, result: red, reason: end.stalemate, moves: ""}

  - id: stalemate-position-pinned-horse-black
    rules: [end.stalemate, check.exposed]
    about: Red has a horse, but no legal move.
    position: 4k4/9/9/9/9/5r3/9/9/5N3/5K3 w
    expect: {check: no, result: black, reason: end.stalemate, moves: ""}

  - id: no-stalemate-position-other-side-to-move-red
    rules: [end.stalemate, move.list]
    about: Black would have no move, but it is Red who must move.
    position: 3k5/2P6/9/9/9/9/9/9/9/4K4 w
    expect: {check: no, result: ongoing, moves: c8b8 c8c9 c8d8 e0e1 e0f0}

  - id: no-stalemate-position-other-side-to-move-black
    rules: [end.stalemate, move.list]
    about: Red would have no move, but it is Black who must move.
    position: 4k4/9/9/9/9/9/9/9/6p2/5K3 b
    expect: {check: no, result: ongoing, moves: e9d9 e9e8 g1f1 g1g0 g1h1}

  - id: stalemate-allows-no-further-move-red
    rules: [end.stalemate, check.exposed]
    about: The stalemated general may not step into the pawn's attack.
    position: 3k5/9/2P6/9/9/9/9/9/9/4K4 w
    history: c7c8
    move: d9d8
    expect: {effect: stay, result: red}

  - id: stalemate-allows-no-further-move-black
    rules: [end.stalemate, check.exposed]
    about: The stalemated general may not step into the pawn's attack.
    position: 4k4/9/9/9/9/9/9/6p2/9/5K3 b
    history: g2g1
    move: f0f1
    expect: {effect: stay, result: black}
