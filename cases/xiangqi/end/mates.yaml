# The named mates, each with a near miss and the whole list of ways out of it. The colour that
# ends an id is the side that gives check.
game: xiangqi
cases:
  - id: mate-double-cannon-red
    rules: [end.checkmate, cannon.screen]
    about: >-
      Double cannon (重炮). The front cannon is the rear one's screen, and a piece put in front
      of both is the front one's screen.
    board: |
      ...aka...
      .........
      .........
      ....C....
      .........
      .......C.
      .........
      .........
      .........
      ...K.....
    turn: red
    move: h4e4
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-double-cannon-black
    rules: [end.checkmate, cannon.screen]
    about: >-
      Double cannon (重炮). The front cannon is the rear one's screen, and a piece put in front
      of both is the front one's screen.
    board: |
      .....k...
      .........
      .........
      .........
      .c.......
      .........
      ....c....
      .........
      .........
      ...AKA...
    turn: black
    move: b5e5
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-double-cannon-rook-steps-between-red
    rules: [end.checkmate, check.unanswered, cannon.screen]
    about: A piece put between the two cannons leaves neither with exactly one screen.
    position: 3aka3/9/9/4C4/r8/7C1/9/9/9/3K5 w
    move: h4e4
    expect: {effect: move, check: yes, result: ongoing, moves: a5e5}

  - id: no-mate-double-cannon-rook-steps-between-black
    rules: [end.checkmate, check.unanswered, cannon.screen]
    about: A piece put between the two cannons leaves neither with exactly one screen.
    position: 5k3/9/9/9/1c7/8R/4c4/9/9/3AKA3 b
    move: b5e5
    expect: {effect: move, check: yes, result: ongoing, moves: i4e4}

  - id: mate-double-cannon-front-one-attacked-red
    rules: [end.checkmate, cannon.screen]
    about: >-
      Double cannon (重炮). Taking the front cannon is no way out, because the rook becomes the
      screen.
    position: 3aka3/9/9/r3C4/9/7C1/9/9/9/3K5 w
    move: h4e4
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-double-cannon-front-one-attacked-black
    rules: [end.checkmate, cannon.screen]
    about: >-
      Double cannon (重炮). Taking the front cannon is no way out, because the rook becomes the
      screen.
    position: 5k3/9/9/9/1c7/9/4c3R/9/9/3AKA3 b
    move: b5e5
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-double-cannon-front-one-attacked-rook-takes-the-rear-one-red
    rules: [end.checkmate, check.unanswered]
    about: Taking the rear cannon ends the check.
    position: 3aka3/9/9/4C4/9/r6C1/9/9/9/3K5 w
    move: h4e4
    expect: {effect: move, check: yes, result: ongoing, moves: a4e4}

  - id: no-mate-double-cannon-front-one-attacked-rook-takes-the-rear-one-black
    rules: [end.checkmate, check.unanswered]
    about: Taking the rear cannon ends the check.
    position: 5k3/9/9/9/1c6R/9/4c4/9/9/3AKA3 b
    move: b5e5
    expect: {effect: move, check: yes, result: ongoing, moves: i5e5}

  - id: mate-horse-and-cannon-red
    rules: [end.checkmate, cannon.screen]
    about: >-
      Horse and cannon (马后炮). The horse is the screen and guards both points beside the
      general.
    board: |
      ....k....
      .........
      ....N....
      .........
      .........
      .......C.
      .........
      .........
      .........
      ...K.....
    turn: red
    move: h4e4
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-horse-and-cannon-black
    rules: [end.checkmate, cannon.screen]
    about: >-
      Horse and cannon (马后炮). The horse is the screen and guards both points beside the
      general.
    board: |
      .....k...
      .........
      .........
      .........
      .c.......
      .........
      .........
      ....n....
      .........
      ....K....
    turn: black
    move: b5e5
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-horse-and-cannon-second-screen-red
    rules: [end.checkmate, check.unanswered, cannon.screen]
    about: The advisor steps in as a second screen.
    position: 4ka3/9/4N4/9/9/7C1/9/9/9/3K5 w
    move: h4e4
    expect: {effect: move, check: yes, result: ongoing, moves: f9e8}

  - id: no-mate-horse-and-cannon-second-screen-black
    rules: [end.checkmate, check.unanswered, cannon.screen]
    about: The advisor steps in as a second screen.
    position: 5k3/9/9/9/1c7/9/9/4n4/9/3AK4 b
    move: b5e5
    expect: {effect: move, check: yes, result: ongoing, moves: d0e1}

  - id: mate-smothered-palace-red
    rules: [end.checkmate, cannon.screen]
    about: >-
      Smothered palace (闷宫). The general's own advisor is the screen, and the other advisor
      stands on the only point it could go to.
    board: |
      ....ka...
      ....a....
      .........
      .........
      .........
      ......C..
      .........
      .........
      .........
      ....K....
    turn: red
    move: g4g9
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-smothered-palace-black
    rules: [end.checkmate, cannon.screen]
    about: >-
      Smothered palace (闷宫). The general's own advisor is the screen, and the other advisor
      stands on the only point it could go to.
    board: |
      ....k....
      .........
      .........
      .........
      ..c......
      .........
      .........
      .........
      ....A....
      ...AK....
    turn: black
    move: c5c0
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-smothered-palace-screen-steps-away-red
    rules: [end.checkmate, check.unanswered, cannon.screen]
    about: With the centre of the palace empty, either the screen or the general may step there.
    position: 4ka3/9/3a5/9/9/6C2/9/9/9/3K5 w
    move: g4g9
    expect: {effect: move, check: yes, result: ongoing, moves: e9e8 f9e8}

  - id: no-mate-smothered-palace-screen-steps-away-black
    rules: [end.checkmate, check.unanswered, cannon.screen]
    about: With the centre of the palace empty, either the screen or the general may step there.
    position: 5k3/9/9/9/2c6/9/9/5A3/9/3AK4 b
    move: c5c0
    expect: {effect: move, check: yes, result: ongoing, moves: d0e1 e0e1}

  - id: no-mate-smothered-palace-elephant-takes-red
    rules: [end.checkmate, check.unanswered]
    about: The elephant takes the cannon.
    position: 4ka3/4a4/4b4/9/9/6C2/9/9/9/4K4 w
    move: g4g9
    expect: {effect: move, check: yes, result: ongoing, moves: e7g9}

  - id: no-mate-smothered-palace-elephant-takes-black
    rules: [end.checkmate, check.unanswered]
    about: The elephant takes the cannon.
    position: 4k4/9/9/9/2c6/9/9/4B4/4A4/3AK4 b
    move: c5c0
    expect: {effect: move, check: yes, result: ongoing, moves: e2c0}

  - id: mate-smothered-red
    rules: [end.checkmate]
    about: Smothered mate (闷杀). The general's own pieces fill every point it could go to.
    position: 3aka3/4n4/9/1N7/9/9/9/9/9/5K3 w
    move: b6c8
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-smothered-black
    rules: [end.checkmate]
    about: Smothered mate (闷杀). The general's own pieces fill every point it could go to.
    position: 3k5/9/9/9/9/9/7n1/9/4N4/3AKA3 b
    move: h3g1
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-smothered-leg-is-blocked-red
    rules: [end.checkmate, check.unanswered, horse.leg]
    about: A cannon in the centre of the palace can step onto the horse's leg.
    position: 3aka3/4c4/9/1N7/9/9/9/9/9/5K3 w
    move: b6c8
    expect: {effect: move, check: yes, result: ongoing, moves: e8d8}

  - id: no-mate-smothered-leg-is-blocked-black
    rules: [end.checkmate, check.unanswered, horse.leg]
    about: A cannon in the centre of the palace can step onto the horse's leg.
    position: 3k5/9/9/9/9/9/7n1/9/4C4/3AKA3 b
    move: h3g1
    expect: {effect: move, check: yes, result: ongoing, moves: e1f1}

  - id: mate-facing-generals-red
    rules: [end.checkmate, general.facing]
    about: >-
      Facing generals (白脸将, also 对面笑). The general cannot leave the rook's file without facing
      the other general.
    board: |
      ...k.....
      .........
      .........
      .........
      R........
      .........
      .........
      .........
      .........
      ....K....
    turn: red
    move: a5d5
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-facing-generals-black
    rules: [end.checkmate, general.facing]
    about: >-
      Facing generals (白脸将, also 对面笑). The general cannot leave the rook's file without facing
      the other general.
    board: |
      ....k....
      .........
      .........
      .........
      .........
      ........r
      .........
      .........
      .........
      .....K...
    turn: black
    move: i4f4
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-facing-generals-file-is-closed-red
    rules: [end.checkmate, check.unanswered, general.facing]
    about: Red's own advisor stands between the generals, so Black's may step to the centre file.
    position: 3k5/9/9/9/R8/9/9/9/4A4/4K4 w
    move: a5d5
    expect: {effect: move, check: yes, result: ongoing, moves: d9e9}

  - id: no-mate-facing-generals-file-is-closed-black
    rules: [end.checkmate, check.unanswered, general.facing]
    about: Black's own advisor stands between the generals, so Red's may step to the centre file.
    position: 4k4/4a4/9/9/9/8r/9/9/9/5K3 b
    move: i4f4
    expect: {effect: move, check: yes, result: ongoing, moves: f0e0}

  - id: mate-advisor-held-between-generals-red
    rules: [end.checkmate, general.facing]
    about: >-
      Mate with the general's help (借帅助攻). The advisor cannot block, because it alone stands
      between the generals.
    position: 4k4/4a4/9/9/R8/9/9/9/9/4K4 w
    move: a5a9
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-advisor-held-between-generals-black
    rules: [end.checkmate, general.facing]
    about: >-
      Mate with the general's help (借帅助攻). The advisor cannot block, because it alone stands
      between the generals.
    position: 4k4/9/9/9/9/8r/9/9/4A4/4K4 b
    move: i4i0
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-advisor-held-between-generals-advisor-is-free-red
    rules: [end.checkmate, check.unanswered, general.facing]
    about: With the generals on different files the advisor may block.
    position: 4k4/4a4/9/9/R8/9/9/9/9/5K3 w
    move: a5a9
    expect: {effect: move, check: yes, result: ongoing, moves: e8d9}

  - id: no-mate-advisor-held-between-generals-advisor-is-free-black
    rules: [end.checkmate, check.unanswered, general.facing]
    about: With the generals on different files the advisor may block.
    position: 3k5/9/9/9/9/8r/9/9/4A4/4K4 b
    move: i4i0
    expect: {effect: move, check: yes, result: ongoing, moves: e1f0}

  - id: mate-trough-horse-red
    rules: [end.checkmate]
    about: >-
      Horse in the trough (卧槽马). The horse checks from c8 and the rook guards the general's
      one free point.
    position: 4ka3/4a4/9/1N7/9/3R5/9/9/9/4K4 w
    move: b6c8
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-trough-horse-black
    rules: [end.checkmate]
    about: >-
      Horse in the trough (卧槽马). The horse checks from g1 and the rook guards the general's
      one free point.
    position: 4k4/9/9/9/5r3/9/7n1/9/4A4/3AK4 b
    move: h3g1
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-trough-horse-general-steps-out-red
    rules: [end.checkmate, check.unanswered]
    about: Nothing guards d9.
    position: 4ka3/4a4/9/1N7/9/9/9/9/9/4K4 w
    move: b6c8
    expect: {effect: move, check: yes, result: ongoing, moves: e9d9}

  - id: no-mate-trough-horse-general-steps-out-black
    rules: [end.checkmate, check.unanswered]
    about: Nothing guards f0.
    position: 4k4/9/9/9/9/9/7n1/9/4A4/3AK4 b
    move: h3g1
    expect: {effect: move, check: yes, result: ongoing, moves: e0f0}

  - id: mate-corner-horse-red
    rules: [end.checkmate]
    about: >-
      Horse on the palace corner (挂角马). The horse checks from f7 and the rook guards the
      centre of the palace.
    position: 3aka3/R8/9/7N1/9/9/9/9/9/3K5 w
    move: h6f7
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-corner-horse-black
    rules: [end.checkmate]
    about: >-
      Horse on the palace corner (挂角马). The horse checks from d2 and the rook guards the
      centre of the palace.
    position: 5k3/9/9/9/9/9/1n7/9/8r/3AKA3 b
    move: b3d2
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-corner-horse-advisor-takes-red
    rules: [end.checkmate, check.unanswered]
    about: >-
      An advisor in the centre of the palace can take the horse, and has left a point for the
      general.
    position: 3ak4/R3a4/9/7N1/9/9/9/9/9/3K5 w
    move: h6f7
    expect: {effect: move, check: yes, result: ongoing, moves: e8f7 e9f9}

  - id: no-mate-corner-horse-advisor-takes-black
    rules: [end.checkmate, check.unanswered]
    about: >-
      An advisor in the centre of the palace can take the horse, and has left a point for the
      general.
    position: 5k3/9/9/9/9/9/1n7/9/4A3r/4KA3 b
    move: b3d2
    expect: {effect: move, check: yes, result: ongoing, moves: e0d0 e1d2}

  - id: mate-angler-horse-red
    rules: [end.checkmate]
    about: >-
      Angler horse (钓鱼马). The horse on c7 guards the centre of the palace while the rook
      checks along the back rank.
    position: 4k4/9/2N6/9/7R1/9/9/9/9/5K3 w
    move: h5h9
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-angler-horse-black
    rules: [end.checkmate]
    about: >-
      Angler horse (钓鱼马). The horse on g2 guards the centre of the palace while the rook
      checks along the back rank.
    position: 3k5/9/9/9/9/1r7/9/6n2/9/4K4 b
    move: b4b0
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-angler-horse-leg-is-blocked-red
    rules: [end.checkmate, check.unanswered, horse.leg]
    about: The advisor on the horse's leg frees the centre of the palace.
    position: 4k4/9/2Na5/9/7R1/9/9/9/9/5K3 w
    move: h5h9
    expect: {effect: move, check: yes, result: ongoing, moves: e9e8}

  - id: no-mate-angler-horse-leg-is-blocked-black
    rules: [end.checkmate, check.unanswered, horse.leg]
    about: The advisor on the horse's leg frees the centre of the palace.
    position: 3k5/9/9/9/9/1r7/9/5An2/9/4K4 b
    move: b4b0
    expect: {effect: move, check: yes, result: ongoing, moves: e0e1}

  - id: mate-high-angler-horse-red
    rules: [end.checkmate]
    about: >-
      High angler horse (高钓马, also 侧面虎). The horse on g6 guards the point in front of the
      general.
    position: 5k3/9/9/6N2/7R1/9/9/9/9/3K5 w
    move: h5h9
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-high-angler-horse-black
    rules: [end.checkmate]
    about: >-
      High angler horse (高钓马, also 侧面虎). The horse on c3 guards the point in front of the
      general.
    position: 5k3/9/9/9/9/1r7/2n6/9/9/3K5 b
    move: b4b0
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-high-angler-horse-leg-is-blocked-red
    rules: [end.checkmate, check.unanswered, horse.leg]
    about: The cannon on the horse's leg frees f8, and can also block the rook.
    position: 5k3/9/6c2/6N2/7R1/9/9/9/9/3K5 w
    move: h5h9
    expect: {effect: move, check: yes, result: ongoing, moves: f9f8 g7g9}

  - id: no-mate-high-angler-horse-leg-is-blocked-black
    rules: [end.checkmate, check.unanswered, horse.leg]
    about: The cannon on the horse's leg frees d1, and can also block the rook.
    position: 5k3/9/9/9/9/1r7/2n6/2C6/9/3K5 b
    move: b4b0
    expect: {effect: move, check: yes, result: ongoing, moves: c2c0 d0d1}

  - id: mate-octagonal-horse-red
    rules: [end.checkmate]
    about: >-
      Octagonal horse (八角马). From the opposite corner of the palace the horse guards both of
      the general's points, so a pawn's check is mate.
    position: 3k5/2P6/5N3/9/9/9/9/9/9/5K3 w
    move: c8c9
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-octagonal-horse-black
    rules: [end.checkmate]
    about: >-
      Octagonal horse (八角马). From the opposite corner of the palace the horse guards both of
      the general's points, so a pawn's check is mate.
    position: 3k5/9/9/9/9/9/9/3n5/6p2/5K3 b
    move: g1g0
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-octagonal-horse-leg-is-blocked-red
    rules: [end.checkmate, check.unanswered, horse.leg]
    about: The elephant blocks one leg of the horse, and can also take the pawn.
    position: 3k5/2P6/4bN3/9/9/9/9/9/9/5K3 w
    move: c8c9
    expect: {effect: move, check: yes, result: ongoing, moves: d9d8 e7c9}

  - id: no-mate-octagonal-horse-leg-is-blocked-black
    rules: [end.checkmate, check.unanswered, horse.leg]
    about: The elephant blocks one leg of the horse, and can also take the pawn.
    position: 3k5/9/9/9/9/9/9/3nB4/6p2/5K3 b
    move: g1g0
    expect: {effect: move, check: yes, result: ongoing, moves: e2g0 f0f1}

  - id: mate-double-rook-red
    rules: [end.checkmate]
    about: Double rook (双车错). One rook checks along the back rank and the other guards the next.
    position: 4k4/R8/9/9/1R7/9/9/9/9/3K5 w
    move: b5b9
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-double-rook-black
    rules: [end.checkmate]
    about: Double rook (双车错). One rook checks along the back rank and the other guards the next.
    position: 5k3/9/9/9/9/7r1/9/9/8r/4K4 b
    move: h4h0
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-double-rook-advisor-blocks-red
    rules: [end.checkmate, check.unanswered]
    about: The advisor drops back to block.
    position: 4k4/R3a4/9/9/1R7/9/9/9/9/3K5 w
    move: b5b9
    expect: {effect: move, check: yes, result: ongoing, moves: e8d9}

  - id: no-mate-double-rook-advisor-blocks-black
    rules: [end.checkmate, check.unanswered]
    about: The advisor drops back to block.
    position: 5k3/9/9/9/9/7r1/9/9/4A3r/4K4 b
    move: h4h0
    expect: {effect: move, check: yes, result: ongoing, moves: e1f0}

  - id: mate-iron-bolt-red
    rules: [end.checkmate, cannon.screen, general.facing]
    about: >-
      Iron bolt (铁门栓). The cannon pins the advisor, and Red's general protects the rook down
      the open file.
    board: |
      ....k....
      ....a....
      ....b....
      .........
      ...R.....
      ....C....
      .........
      .........
      .........
      ...K.....
    turn: red
    move: d5d9
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-iron-bolt-black
    rules: [end.checkmate, cannon.screen, general.facing]
    about: >-
      Iron bolt (铁门栓). The cannon pins the advisor, and Black's general protects the rook down
      the open file.
    board: |
      .....k...
      .........
      .........
      .........
      ....c....
      .....r...
      .........
      ....B....
      ....A....
      ....K....
    turn: black
    move: f4f0
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-iron-bolt-general-takes-red
    rules: [end.checkmate, check.unanswered, general.facing]
    about: >-
      With Red's general off the rook's file, Black's may take the rook. The advisor still may
      not.
    position: 4k4/4a4/4b4/9/3R5/4C4/9/9/9/4K4 w
    move: d5d9
    expect: {effect: move, check: yes, result: ongoing, moves: e9d9}

  - id: no-mate-iron-bolt-general-takes-black
    rules: [end.checkmate, check.unanswered, general.facing]
    about: >-
      With Black's general off the rook's file, Red's may take the rook. The advisor still may
      not.
    position: 4k4/9/9/9/4c4/5r3/9/4B4/4A4/4K4 b
    move: f4f0
    expect: {effect: move, check: yes, result: ongoing, moves: e0f0}

  - id: mate-heaven-and-earth-cannons-red
    rules: [end.checkmate, cannon.screen]
    about: >-
      Heaven and earth cannons (天地炮). The centre cannon pins the advisor, and the cannon on
      the back rank protects the rook.
    board: |
      C.bak....
      ....a....
      ....b....
      .........
      ...R.....
      ....C....
      .........
      .........
      .........
      ....K....
    turn: red
    move: d5d9
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-heaven-and-earth-cannons-black
    rules: [end.checkmate, cannon.screen]
    about: >-
      Heaven and earth cannons (天地炮). The centre cannon pins the advisor, and the cannon on
      the back rank protects the rook.
    board: |
      ....k....
      .........
      .........
      .........
      ....c....
      .....r...
      .........
      ....B....
      ....A....
      ....KAB.c
    turn: black
    move: f4f0
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-heaven-and-earth-cannons-advisor-takes-red
    rules: [end.checkmate, check.unanswered]
    about: Without the centre cannon the advisor may take the rook.
    position: C1bak4/4a4/4b4/9/3R5/9/9/9/9/4K4 w
    move: d5d9
    expect: {effect: capture, check: yes, result: ongoing, moves: e8d9}

  - id: no-mate-heaven-and-earth-cannons-advisor-takes-black
    rules: [end.checkmate, check.unanswered]
    about: Without the centre cannon the advisor may take the rook.
    position: 4k4/9/9/9/9/5r3/9/4B4/4A4/4KAB1c b
    move: f4f0
    expect: {effect: capture, check: yes, result: ongoing, moves: e1f0}

  - id: no-mate-heaven-and-earth-cannons-general-takes-red
    rules: [end.checkmate, check.unanswered]
    about: Without the cannon on the back rank the general may take the rook.
    position: 2bak4/4a4/4b4/9/3R5/4C4/9/9/9/4K4 w
    move: d5d9
    expect: {effect: capture, check: yes, result: ongoing, moves: e9d9}

  - id: no-mate-heaven-and-earth-cannons-general-takes-black
    rules: [end.checkmate, check.unanswered]
    about: Without the cannon on the back rank the general may take the rook.
    position: 4k4/9/9/9/4c4/5r3/9/4B4/4A4/4KAB2 b
    move: f4f0
    expect: {effect: capture, check: yes, result: ongoing, moves: e0f0}

  - id: mate-heart-cut-red
    rules: [end.checkmate, cannon.screen]
    about: >-
      Cutting out the heart (大刀剜心). The rook takes the centre advisor; one cannon protects it
      and the other pins the second advisor.
    position: 4kab1C/1R2a4/4b4/9/9/4C4/9/9/9/3K5 w
    move: b8e8
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-heart-cut-black
    rules: [end.checkmate, cannon.screen]
    about: >-
      Cutting out the heart (大刀剜心). The rook takes the centre advisor; one cannon protects it
      and the other pins the second advisor.
    position: 5k3/9/9/9/4c4/9/9/4B4/4A2r1/c1BAK4 b
    move: h1e1
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-heart-cut-advisor-takes-red
    rules: [end.checkmate, check.unanswered]
    about: Without the cannon on the back rank the second advisor may take the rook.
    position: 4kab2/1R2a4/4b4/9/9/4C4/9/9/9/3K5 w
    move: b8e8
    expect: {effect: capture, check: yes, result: ongoing, moves: f9e8}

  - id: no-mate-heart-cut-advisor-takes-black
    rules: [end.checkmate, check.unanswered]
    about: Without the cannon on the back rank the second advisor may take the rook.
    position: 5k3/9/9/9/4c4/9/9/4B4/4A2r1/2BAK4 b
    move: h1e1
    expect: {effect: capture, check: yes, result: ongoing, moves: d0e1}

  - id: mate-moon-from-the-sea-red
    rules: [end.checkmate, general.facing]
    about: >-
      Scooping the moon from the sea (海底捞月). The cannon behind the general has driven the rook
      off its file, and Red's rook mates there.
    position: r2C5/3k5/9/9/4R4/9/9/9/9/4K4 w
    move: e5d5
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-moon-from-the-sea-black
    rules: [end.checkmate, general.facing]
    about: >-
      Scooping the moon from the sea (海底捞月). The cannon behind the general has driven the rook
      off its file, and Black's rook mates there.
    position: 4k4/9/9/9/9/4r4/9/9/5K3/5c2R b
    move: e4f4
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-moon-from-the-sea-rook-blocks-red
    rules: [end.checkmate, check.unanswered]
    about: Black's rook can return to the file in front of its general.
    position: 3C5/3k5/9/r8/4R4/9/9/9/9/4K4 w
    move: e5d5
    expect: {effect: move, check: yes, result: ongoing, moves: a6d6}

  - id: no-mate-moon-from-the-sea-rook-blocks-black
    rules: [end.checkmate, check.unanswered]
    about: Red's rook can return to the file in front of its general.
    position: 4k4/9/9/9/9/4r4/8R/9/5K3/5c3 b
    move: e4f4
    expect: {effect: move, check: yes, result: ongoing, moves: i3f3}

  - id: mate-rook-and-two-cannons-red
    rules: [end.checkmate, cannon.screen]
    about: >-
      Rook between the cannons (夹车炮). Two cannons check along the back rank and the rook on
      the same wing guards the next.
    position: C3k4/2R6/9/9/1C7/9/9/9/9/5K3 w
    move: b5b9
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-rook-and-two-cannons-black
    rules: [end.checkmate, cannon.screen]
    about: >-
      Rook between the cannons (夹车炮). Two cannons check along the back rank and the rook on
      the same wing guards the next.
    position: 3k5/9/9/9/9/7c1/9/9/6r2/4K3c b
    move: h4h0
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-rook-and-two-cannons-general-steps-up-red
    rules: [end.checkmate, check.unanswered]
    about: The rook is one rank short.
    position: C3k4/9/2R6/9/1C7/9/9/9/9/5K3 w
    move: b5b9
    expect: {effect: move, check: yes, result: ongoing, moves: e9e8}

  - id: no-mate-rook-and-two-cannons-general-steps-up-black
    rules: [end.checkmate, check.unanswered]
    about: The rook is one rank short.
    position: 3k5/9/9/9/9/7c1/9/6r2/9/4K3c b
    move: h4h0
    expect: {effect: move, check: yes, result: ongoing, moves: e0e1}

  - id: mate-hollow-cannon-red
    rules: [end.checkmate, cannon.screen]
    about: >-
      Hollow cannon (空头炮). The advisor cannot stop being one cannon's screen without becoming
      the other's.
    position: 4ka3/3P5/9/9/6C2/4C4/9/9/9/3K5 w
    move: g5g9
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-hollow-cannon-black
    rules: [end.checkmate, cannon.screen]
    about: >-
      Hollow cannon (空头炮). The advisor cannot stop being one cannon's screen without becoming
      the other's.
    position: 5k3/9/9/9/4c4/2c6/9/9/5p3/3AK4 b
    move: c4c0
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-hollow-cannon-screen-steps-away-red
    rules: [end.checkmate, check.unanswered, cannon.screen]
    about: With no cannon on the centre file the screen may step away.
    position: 4ka3/3P5/9/9/6C2/9/9/9/9/3K5 w
    move: g5g9
    expect: {effect: move, check: yes, result: ongoing, moves: f9e8}

  - id: no-mate-hollow-cannon-screen-steps-away-black
    rules: [end.checkmate, check.unanswered, cannon.screen]
    about: With no cannon on the centre file the screen may step away.
    position: 5k3/9/9/9/9/2c6/9/9/5p3/3AK4 b
    move: c4c0
    expect: {effect: move, check: yes, result: ongoing, moves: d0e1}

  - id: mate-two-horses-red
    rules: [end.checkmate, horse.leg]
    about: >-
      Two horses at the spring (双马饮泉). One horse gives check by stepping off the other's leg.
    position: 3k5/1NNn5/9/9/9/9/9/9/9/4K4 w
    move: c8b6
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-two-horses-black
    rules: [end.checkmate, horse.leg]
    about: >-
      Two horses at the spring (双马饮泉). One horse gives check by stepping off the other's leg.
    position: 4k4/9/9/9/9/9/9/9/5Nnn1/5K3 b
    move: g1h3
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-two-horses-rook-takes-or-blocks-red
    rules: [end.checkmate, check.unanswered, horse.leg]
    about: A rook can take the checking horse or stand on its leg.
    position: 3k5/1NNr5/9/9/9/9/9/9/9/4K4 w
    move: c8b6
    expect: {effect: move, check: yes, result: ongoing, moves: d8b8 d8c8}

  - id: no-mate-two-horses-rook-takes-or-blocks-black
    rules: [end.checkmate, check.unanswered, horse.leg]
    about: A rook can take the checking horse or stand on its leg.
    position: 4k4/9/9/9/9/9/9/9/5Rnn1/5K3 b
    move: g1h3
    expect: {effect: move, check: yes, result: ongoing, moves: f1g1 f1h1}

  - id: mate-spring-horse-red
    rules: [end.checkmate, horse.leg]
    about: >-
      Spring horse (拔簧马). The rook gives check by stepping off the horse's leg, and still
      guards d9.
    position: 4ka3/2NRa4/9/9/9/9/9/9/9/4K4 w
    move: d8d4
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-spring-horse-black
    rules: [end.checkmate, horse.leg]
    about: >-
      Spring horse (拔簧马). The rook gives check by stepping off the horse's leg, and still
      guards f0.
    position: 4k4/9/9/9/9/9/9/9/4Arn2/3AK4 b
    move: f1f5
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-spring-horse-general-takes-red
    rules: [end.checkmate, check.unanswered]
    about: The rook goes the other way for a double check, and only the general may take it.
    position: 4ka3/2NRa4/9/9/9/9/9/9/9/4K4 w
    move: d8d9
    expect: {effect: move, check: yes, result: ongoing, moves: e9d9}

  - id: no-mate-spring-horse-general-takes-black
    rules: [end.checkmate, check.unanswered]
    about: The rook goes the other way for a double check, and only the general may take it.
    position: 4k4/9/9/9/9/9/9/9/4Arn2/3AK4 b
    move: f1f0
    expect: {effect: move, check: yes, result: ongoing, moves: e0f0}

  - id: mate-two-pawns-red
    rules: [end.checkmate, general.facing]
    about: >-
      Two ghosts at the door (二鬼拍门). One pawn checks, the other protects it and guards f9, and
      Red's general guards d9.
    position: 4k4/3P1P3/9/9/9/9/9/9/9/3K5 w
    move: d8e8
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-two-pawns-black
    rules: [end.checkmate, general.facing]
    about: >-
      Two ghosts at the door (二鬼拍门). One pawn checks, the other protects it and guards d0, and
      Black's general guards f0.
    position: 5k3/9/9/9/9/9/9/9/3p1p3/4K4 b
    move: f1e1
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-two-pawns-general-steps-aside-red
    rules: [end.checkmate, check.unanswered]
    about: Red's general guards the file that a pawn already guards.
    position: 4k4/3P1P3/9/9/9/9/9/9/9/5K3 w
    move: d8e8
    expect: {effect: move, check: yes, result: ongoing, moves: e9d9}

  - id: no-mate-two-pawns-general-steps-aside-black
    rules: [end.checkmate, check.unanswered]
    about: Black's general guards the file that a pawn already guards.
    position: 3k5/9/9/9/9/9/9/9/3p1p3/4K4 b
    move: f1e1
    expect: {effect: move, check: yes, result: ongoing, moves: e0f0}

  - id: mate-three-pawn-steps-red
    rules: [end.checkmate]
    about: >-
      Three steps of the pawn (三进兵). Protected by the rook, the pawn checks three times and
      drives the general to the back rank.
    position: 9/9/3k5/9/3P5/9/9/9/3R5/4K4 w
    history: d5d6 d7d8 d6d7 d8d9
    move: d7d8
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-three-pawn-steps-black
    rules: [end.checkmate]
    about: >-
      Three steps of the pawn (三进兵). Protected by the rook, the pawn checks three times and
      drives the general to the back rank.
    position: 4k4/5r3/9/9/9/5p3/9/5K3/9/9 b
    history: f4f3 f2f1 f3f2 f1f0
    move: f2f1
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-three-pawn-steps-general-takes-red
    rules: [end.checkmate, check.unanswered]
    about: Without the rook the general may take the pawn.
    position: 9/9/3k5/9/3P5/9/9/9/9/4K4 w
    history: d5d6 d7d8 d6d7 d8d9
    move: d7d8
    expect: {effect: move, check: yes, result: ongoing, moves: d9d8}

  - id: no-mate-three-pawn-steps-general-takes-black
    rules: [end.checkmate, check.unanswered]
    about: Without the rook the general may take the pawn.
    position: 4k4/9/9/9/9/5p3/9/5K3/9/9 b
    history: f4f3 f2f1 f3f2 f1f0
    move: f2f1
    expect: {effect: move, check: yes, result: ongoing, moves: f0f1}

  - id: mate-double-check-red
    rules: [end.checkmate]
    about: >-
      Double check (双将). Black could take the horse or block the rook, but no move does both.
    position: 3aka3/9/r8/9/4N4/9/4R4/9/9/3K5 w
    move: e5d7
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-double-check-black
    rules: [end.checkmate]
    about: Double check (双将). Red could take the horse or block the rook, but no move does both.
    position: 5k3/9/9/4r4/9/4n4/9/8R/9/3AKA3 b
    move: e4f2
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-double-check-single-check-red
    rules: [end.checkmate, check.unanswered]
    about: The horse uncovers the rook but gives no check itself, so any block will do.
    position: 3aka3/9/r8/9/4N4/9/4R4/9/9/3K5 w
    move: e5c4
    expect: {effect: move, check: yes, result: ongoing, moves: a7e7 d9e8 f9e8}

  - id: no-mate-double-check-single-check-black
    rules: [end.checkmate, check.unanswered]
    about: The horse uncovers the rook but gives no check itself, so any block will do.
    position: 5k3/9/9/4r4/9/4n4/9/8R/9/3AKA3 b
    move: e4g5
    expect: {effect: move, check: yes, result: ongoing, moves: d0e1 f0e1 i2e2}

  - id: mate-rook-before-cannon-red
    rules: [end.checkmate, cannon.screen, general.facing]
    about: >-
      Double check (双将) on one file: the rook checks, and is the cannon's screen as well.
    position: 3k5/9/9/R8/9/9/9/3C5/9/4K4 w
    move: a6d6
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-rook-before-cannon-black
    rules: [end.checkmate, cannon.screen, general.facing]
    about: >-
      Double check (双将) on one file: the rook checks, and is the cannon's screen as well.
    position: 4k4/9/5c3/9/9/9/8r/9/9/5K3 b
    move: i3f3
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-rook-before-cannon-one-block-answers-both-red
    rules: [end.checkmate, check.unanswered, cannon.screen]
    about: >-
      One piece blocks the rook and is a second screen for the cannon. Taking the rook would
      leave one screen.
    position: 3k5/9/r8/R7r/9/9/9/3C5/9/4K4 w
    move: a6d6
    expect: {effect: move, check: yes, result: ongoing, moves: a7d7}

  - id: no-mate-rook-before-cannon-one-block-answers-both-black
    rules: [end.checkmate, check.unanswered, cannon.screen]
    about: >-
      One piece blocks the rook and is a second screen for the cannon. Taking the rook would
      leave one screen.
    position: 4k4/9/5c3/9/9/9/R7r/8R/9/5K3 b
    move: i3f3
    expect: {effect: move, check: yes, result: ongoing, moves: i2f2}

  - id: mate-advisor-as-screen-red
    rules: [end.checkmate, cannon.screen, general.facing]
    about: >-
      Facing generals (白脸将) with a cannon. The advisor's move makes it the screen and opens
      the centre file.
    position: 3k5/9/9/9/9/9/9/9/3CA4/4K4 w
    move: e1d2
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-advisor-as-screen-black
    rules: [end.checkmate, cannon.screen, general.facing]
    about: >-
      Facing generals (白脸将) with a cannon. The advisor's move makes it the screen and opens
      the centre file.
    position: 4k4/4ac3/9/9/9/9/9/9/9/5K3 b
    move: e8f7
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-advisor-as-screen-file-is-closed-red
    rules: [end.checkmate, check.unanswered, general.facing]
    about: The elephant still closes the centre file.
    position: 3k5/9/9/9/9/9/9/4B4/3CA4/4K4 w
    move: e1d2
    expect: {effect: move, check: yes, result: ongoing, moves: d9e9}

  - id: no-mate-advisor-as-screen-file-is-closed-black
    rules: [end.checkmate, check.unanswered, general.facing]
    about: The elephant still closes the centre file.
    position: 4k4/4ac3/4b4/9/9/9/9/9/9/5K3 b
    move: e8f7
    expect: {effect: move, check: yes, result: ongoing, moves: f0e0}

  - id: mate-in-answer-to-check-red
    rules: [end.checkmate, general.facing]
    about: Mate in answer to check (解杀还杀). The rook takes the checking horse and mates.
    position: 3k5/9/9/9/9/9/9/R2n5/9/4K4 w
    move: a2d2
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-in-answer-to-check-black
    rules: [end.checkmate, general.facing]
    about: Mate in answer to check (解杀还杀). The rook takes the checking horse and mates.
    position: 4k4/9/5N2r/9/9/9/9/9/9/5K3 b
    move: i7f7
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-in-answer-to-check-file-is-closed-red
    rules: [end.checkmate, check.unanswered, general.facing]
    about: Red's advisor closes the centre file.
    position: 3k5/9/9/9/9/9/9/R2n5/4A4/4K4 w
    move: a2d2
    expect: {effect: capture, check: yes, result: ongoing, moves: d9e9}

  - id: no-mate-in-answer-to-check-file-is-closed-black
    rules: [end.checkmate, check.unanswered, general.facing]
    about: Black's advisor closes the centre file.
    position: 4k4/4a4/5N2r/9/9/9/9/9/9/5K3 b
    move: i7f7
    expect: {effect: capture, check: yes, result: ongoing, moves: f0e0}

  # Mates given as a position, with no move that led to them.

  - id: mate-position-facing-generals-red
    rules: [end.checkmate]
    about: Facing generals (白脸将). Black is to move and has lost.
    position: 3k5/9/9/9/3R5/9/9/9/9/4K4 b
    expect: {check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-position-facing-generals-black
    rules: [end.checkmate]
    about: Facing generals (白脸将). Red is to move and has lost.
    position: 4k4/9/9/9/9/5r3/9/9/9/5K3 w
    expect: {check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: mate-position-double-cannon-red
    rules: [end.checkmate]
    about: Double cannon (重炮). Black is to move and has lost.
    position: 3aka3/9/9/4C4/9/4C4/9/9/9/3K5 b
    expect: {check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-position-double-cannon-black
    rules: [end.checkmate]
    about: Double cannon (重炮). Red is to move and has lost.
    position: 5k3/9/9/9/4c4/9/4c4/9/9/3AKA3 w
    expect: {check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: mate-position-horse-and-cannon-red
    rules: [end.checkmate]
    about: Horse and cannon (马后炮). Black is to move and has lost.
    position: 4k4/9/4N4/9/9/4C4/9/9/9/3K5 b
    expect: {check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-position-horse-and-cannon-black
    rules: [end.checkmate]
    about: Horse and cannon (马后炮). Red is to move and has lost.
    position: 5k3/9/9/9/4c4/9/9/4n4/9/4K4 w
    expect: {check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: mate-position-smothered-palace-red
    rules: [end.checkmate]
    about: Smothered palace (闷宫). Black is to move and has lost.
    position: 4kaC2/4a4/9/9/9/9/9/9/9/4K4 b
    expect: {check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-position-smothered-palace-black
    rules: [end.checkmate]
    about: Smothered palace (闷宫). Red is to move and has lost.
    position: 4k4/9/9/9/9/9/9/9/4A4/2cAK4 w
    expect: {check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: mate-position-octagonal-horse-red
    rules: [end.checkmate]
    about: Octagonal horse (八角马). Black is to move and has lost.
    position: 2Pk5/9/5N3/9/9/9/9/9/9/5K3 b
    expect: {check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-position-octagonal-horse-black
    rules: [end.checkmate]
    about: Octagonal horse (八角马). Red is to move and has lost.
    position: 3k5/9/9/9/9/9/9/3n5/9/5Kp2 w
    expect: {check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: mate-allows-no-further-move-red
    rules: [end.checkmate, check.unanswered]
    about: After mate even a move far from the general is refused.
    position: 3k5/9/9/8p/R8/9/9/9/9/4K4 w
    history: a5d5
    move: i6i5
    expect: {effect: stay, result: red}

  - id: mate-allows-no-further-move-black
    rules: [end.checkmate, check.unanswered]
    about: After mate even a move far from the general is refused.
    position: 4k4/9/9/9/9/8r/P8/9/9/5K3 b
    history: i4f4
    move: a3a4
    expect: {effect: stay, result: black}

  # Mates played from the opening position, for programs that cannot load any other.

  - id: mate-from-opening-smothered-palace-red
    rules: [end.checkmate, cannon.screen]
    about: Smothered palace (闷宫) in three moves.
    history: b2b4 f9e8 b4c4 a6a5
    move: c4c9
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-from-opening-smothered-palace-black
    rules: [end.checkmate, cannon.screen]
    about: Smothered palace (闷宫) in three moves.
    history: a3a4 h7h5 d0e1 h5g5 i3i4
    move: g5g0
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-from-opening-smothered-palace-red
    rules: [end.checkmate, check.unanswered]
    about: The horse has left the back rank, so the rook can take the cannon.
    history: b2b4 f9e8 b4c4 b9a7
    move: c4c9
    expect: {effect: capture, check: yes, result: ongoing, moves: a9c9}

  - id: no-mate-from-opening-smothered-palace-black
    rules: [end.checkmate, check.unanswered]
    about: The horse has left the back rank, so the rook can take the cannon.
    history: a3a4 h7h5 d0e1 h5g5 h0i2
    move: g5g0
    expect: {effect: capture, check: yes, result: ongoing, moves: i0g0}

  - id: mate-from-opening-double-cannon-red
    rules: [end.checkmate, cannon.screen]
    about: Double cannon (重炮) in four moves.
    history: h2e2 a6a5 e2e6 i6i5 b2b4 a9a8
    move: b4e4
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-from-opening-double-cannon-black
    rules: [end.checkmate, cannon.screen]
    about: Double cannon (重炮) in four moves.
    history: g3g4 b7e7 i3i4 e7e3 a3a4 h7h5 i0i1
    move: h5e5
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}

  - id: no-mate-from-opening-double-cannon-red
    rules: [end.checkmate, check.unanswered]
    about: Black's cannon can step between the two.
    history: h2e2 a6a5 e2e6 h7h5 b2b4 a9a8
    move: b4e4
    expect: {effect: move, check: yes, result: ongoing, moves: h5e5}

  - id: no-mate-from-opening-double-cannon-black
    rules: [end.checkmate, check.unanswered]
    about: Red's cannon can step between the two.
    history: g3g4 b7e7 i3i4 e7e3 b2b4 h7h5 i0i1
    move: h5e5
    expect: {effect: move, check: yes, result: ongoing, moves: b4e4}

  - id: mate-from-opening-smothered-red
    rules: [end.checkmate]
    about: Smothered mate (闷杀) by a horse in the trough (卧槽马), in six moves.
    history: c3c4 b9c7 b0c2 c7e8 c2d4 a6a5 d4f5 i6i5 f5d6 i9i7
    move: d6c8
    expect: {effect: win, check: yes, result: red, reason: end.checkmate, moves: ""}

  - id: mate-from-opening-smothered-black
    rules: [end.checkmate]
    about: Smothered mate (闷杀) by a horse in the trough (卧槽马), in six moves.
    history: c3c4 g6g5 h0g2 h9g7 g2e1 g7f5 i3i4 f5d4 a3a4 d4f3 a0a2
    move: f3g1
    expect: {effect: win, check: yes, result: black, reason: end.checkmate, moves: ""}
