# Where a rule stops applying, or meets another.
game: xiangqi
cases:
  - id: cannon-path-does-not-bind-a-capture-red
    rules: [cannon.path]
    about: The path must be clear only on the way to an empty point.
    position: 4k4/9/1n7/9/1P7/9/9/1C7/9/3K5 w
    move: b2b7
    expect: {effect: capture}

  - id: cannon-path-does-not-bind-a-capture-black
    rules: [cannon.path]
    about: The path must be clear only on the way to an empty point.
    position: 5k3/9/7c1/9/9/7p1/9/7N1/9/4K4 b
    move: h7h2
    expect: {effect: capture}

  - id: pawn-goes-forward-before-the-river-red
    rules: [pawn.river]
    about: The river keeps a pawn from moving sideways, not from moving forward.
    position: 4k4/9/9/9/9/9/2P6/9/9/3K5 w
    move: c3c4
    expect: {effect: move}

  - id: pawn-goes-forward-before-the-river-black
    rules: [pawn.river]
    about: The river keeps a pawn from moving sideways, not from moving forward.
    position: 5k3/9/9/6p2/9/9/9/9/9/4K4 b
    move: g6g5
    expect: {effect: move}

  - id: general-may-not-stand-still-red
    rules: [general.step]
    about: A step of no length has the wrong shape, which comes before landing on an own piece.
    position: 4k4/9/9/9/9/9/9/9/9/3K5 w
    move: d0d0
    expect: {effect: stay, reason: general.step}

  - id: general-may-not-stand-still-black
    rules: [general.step]
    about: A step of no length has the wrong shape, which comes before landing on an own piece.
    position: 5k3/9/9/9/9/9/9/9/9/4K4 b
    move: f9f9
    expect: {effect: stay, reason: general.step}

  - id: pawn-may-not-stand-still-red
    rules: [pawn.step]
    about: A step of no length has the wrong shape, which comes before landing on an own piece.
    position: 4k4/9/9/2P6/9/9/9/9/9/3K5 w
    move: c6c6
    expect: {effect: stay, reason: pawn.step}

  - id: pawn-may-not-stand-still-black
    rules: [pawn.step]
    about: A step of no length has the wrong shape, which comes before landing on an own piece.
    position: 5k3/9/9/9/9/9/6p2/9/9/4K4 b
    move: g3g3
    expect: {effect: stay, reason: pawn.step}

  - id: general-does-not-face-itself-red
    rules: [general.facing]
    about: A general that may fly to the other general may still not stay where it is.
    profile: king-capture
    options: {facing: capture}
    position: 4k4/9/9/9/9/9/9/9/9/3K5 w
    move: d0d0
    expect: {effect: stay}

  - id: general-does-not-face-itself-black
    rules: [general.facing]
    about: A general that may fly to the other general may still not stay where it is.
    profile: king-capture
    options: {facing: capture}
    position: 5k3/9/9/9/9/9/9/9/9/4K4 b
    move: f9f9
    expect: {effect: stay}

  - id: taken-general-faces-nothing-red
    rules: [general.facing, end.general-captured]
    about: The rook alone stands between the generals, and may still take one of them.
    profile: king-capture
    options: {facing: forbidden}
    position: 4k4/9/9/9/4R4/9/9/9/9/4K4 w
    move: e5e9
    expect: {effect: win}

  - id: taken-general-faces-nothing-black
    rules: [general.facing, end.general-captured]
    about: The rook alone stands between the generals, and may still take one of them.
    profile: king-capture
    options: {facing: forbidden}
    position: 4k4/9/9/9/9/4r4/9/9/9/4K4 b
    move: e4e0
    expect: {effect: win}

  - id: taken-general-is-not-in-check-red
    rules: [check.detect, end.general-captured]
    about: Check is an attack on a general, so a side that has lost its general is not in check.
    profile: king-capture
    position: 4k4/9/9/9/4R4/9/9/9/9/3K5 w
    move: e5e9
    expect: {check: no}

  - id: taken-general-is-not-in-check-black
    rules: [check.detect, end.general-captured]
    about: Check is an attack on a general, so a side that has lost its general is not in check.
    profile: king-capture
    position: 5k3/9/9/9/9/4r4/9/9/9/4K4 b
    move: e4e0
    expect: {check: no}
