# Which positions can occur. An invalid position breaks one rule only, and has a valid twin
# nearby. The colour that ends an id is the side whose pieces the case is about.
game: xiangqi
cases:
  # The army.

  - id: valid-opening-position-red
    rules: [position.army]
    about: Both full armies, with Red to move.
    expect: {valid: yes}

  - id: valid-opening-position-black
    rules: [position.army]
    about: Both full armies, with Black to move.
    position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b
    expect: {valid: yes}

  - id: valid-generals-alone-red
    rules: [position.army]
    about: One general each is enough.
    position: 3k5/9/9/9/9/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-generals-alone-black
    rules: [position.army]
    about: One general each is enough.
    position: 4k4/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-no-general-red
    rules: [position.army]
    about: Red is to move and has no general.
    position: 3k5/9/9/9/9/9/9/9/9/9 w
    expect: {valid: no, reason: position.army}

  - id: invalid-no-general-black
    rules: [position.army]
    about: Black is to move and has no general.
    position: 9/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.army}

  - id: invalid-no-general-while-waiting-red
    rules: [position.army]
    about: Red has no general, and Black is to move.
    position: 3k5/9/9/9/9/9/9/9/9/9 b
    expect: {valid: no, reason: position.army}

  - id: invalid-no-general-while-waiting-black
    rules: [position.army]
    about: Black has no general, and Red is to move.
    position: 9/9/9/9/9/9/9/9/9/5K3 w
    expect: {valid: no, reason: position.army}

  - id: invalid-no-general-but-other-pieces-red
    rules: [position.army]
    about: Other pieces do not stand in for the general.
    position: 3k5/9/9/9/9/9/9/9/4A4/R8 w
    expect: {valid: no, reason: position.army}

  - id: invalid-no-general-but-other-pieces-black
    rules: [position.army]
    about: Other pieces do not stand in for the general.
    position: 8r/4a4/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.army}

  - id: invalid-two-generals-red
    rules: [position.army]
    about: Red has two generals, both in the palace.
    position: 3k5/9/9/9/9/9/9/9/5K3/4K4 w
    expect: {valid: no, reason: position.army}

  - id: invalid-two-generals-black
    rules: [position.army]
    about: Black has two generals, both in the palace.
    position: 4k4/3k5/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.army}

  - id: invalid-two-generals-while-waiting-red
    rules: [position.army]
    about: Red has two generals, and Black is to move.
    position: 3k5/9/9/9/9/9/9/9/5K3/4K4 b
    expect: {valid: no, reason: position.army}

  - id: invalid-two-generals-while-waiting-black
    rules: [position.army]
    about: Black has two generals, and Red is to move.
    position: 4k4/3k5/9/9/9/9/9/9/9/5K3 w
    expect: {valid: no, reason: position.army}

  - id: invalid-empty-board-red
    rules: [position.army]
    about: Neither side has a general, and Red is to move.
    position: 9/9/9/9/9/9/9/9/9/9 w
    expect: {valid: no, reason: position.army}

  - id: invalid-empty-board-black
    rules: [position.army]
    about: Neither side has a general, and Black is to move.
    position: 9/9/9/9/9/9/9/9/9/9 b
    expect: {valid: no, reason: position.army}

  - id: invalid-two-generals-against-none-red
    rules: [position.army]
    about: There are two generals on the board, but both are Red's.
    position: 9/9/9/9/9/9/9/9/5K3/4K4 w
    expect: {valid: no, reason: position.army}

  - id: invalid-two-generals-against-none-black
    rules: [position.army]
    about: There are two generals on the board, but both are Black's.
    position: 4k4/3k5/9/9/9/9/9/9/9/9 b
    expect: {valid: no, reason: position.army}

  - id: valid-two-advisors-red
    rules: [position.army]
    about: A side may have two advisors.
    position: 3k5/9/9/9/9/9/9/9/9/3AKA3 w
    expect: {valid: yes}

  - id: valid-two-advisors-black
    rules: [position.army]
    about: A side may have two advisors.
    position: 3aka3/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-three-advisors-red
    rules: [position.army]
    about: A side cannot have three advisors, although each stands on a possible point.
    position: 3k5/9/9/9/9/9/9/9/4A4/3AKA3 w
    expect: {valid: no, reason: position.army}

  - id: invalid-three-advisors-black
    rules: [position.army]
    about: A side cannot have three advisors, although each stands on a possible point.
    position: 3aka3/4a4/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.army}

  - id: valid-two-elephants-red
    rules: [position.army]
    about: A side may have two elephants.
    position: 3k5/9/9/9/9/9/9/9/9/2B1K1B2 w
    expect: {valid: yes}

  - id: valid-two-elephants-black
    rules: [position.army]
    about: A side may have two elephants.
    position: 2b1k1b2/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-three-elephants-red
    rules: [position.army]
    about: A side cannot have three elephants, although each stands on a possible point.
    position: 3k5/9/9/9/9/9/9/4B4/9/2B1K1B2 w
    expect: {valid: no, reason: position.army}

  - id: invalid-three-elephants-black
    rules: [position.army]
    about: A side cannot have three elephants, although each stands on a possible point.
    position: 2b1k1b2/9/4b4/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.army}

  - id: valid-two-horses-red
    rules: [position.army]
    about: A side may have two horses.
    position: 3k5/9/9/9/9/9/9/9/9/1N2K2N1 w
    expect: {valid: yes}

  - id: valid-two-horses-black
    rules: [position.army]
    about: A side may have two horses.
    position: 1n2k2n1/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-three-horses-red
    rules: [position.army]
    about: A side cannot have three horses, although each stands on a possible point.
    position: 3k5/9/9/9/9/9/9/2N6/9/1N2K2N1 w
    expect: {valid: no, reason: position.army}

  - id: invalid-three-horses-black
    rules: [position.army]
    about: A side cannot have three horses, although each stands on a possible point.
    position: 1n2k2n1/9/6n2/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.army}

  - id: valid-two-rooks-red
    rules: [position.army]
    about: A side may have two rooks.
    position: 3k5/9/9/9/9/9/9/9/9/R3K3R w
    expect: {valid: yes}

  - id: valid-two-rooks-black
    rules: [position.army]
    about: A side may have two rooks.
    position: r3k3r/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-three-rooks-red
    rules: [position.army]
    about: A side cannot have three rooks, although each stands on a possible point.
    position: 3k5/9/9/9/9/R8/9/9/9/R3K3R w
    expect: {valid: no, reason: position.army}

  - id: invalid-three-rooks-black
    rules: [position.army]
    about: A side cannot have three rooks, although each stands on a possible point.
    position: r3k3r/9/9/9/8r/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.army}

  - id: valid-two-cannons-red
    rules: [position.army]
    about: A side may have two cannons.
    position: 3k5/9/9/9/9/9/9/1C5C1/9/4K4 w
    expect: {valid: yes}

  - id: valid-two-cannons-black
    rules: [position.army]
    about: A side may have two cannons.
    position: 4k4/9/1c5c1/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-three-cannons-red
    rules: [position.army]
    about: A side cannot have three cannons, although each stands on a possible point.
    position: 3k5/9/9/9/9/1C7/9/1C5C1/9/4K4 w
    expect: {valid: no, reason: position.army}

  - id: invalid-three-cannons-black
    rules: [position.army]
    about: A side cannot have three cannons, although each stands on a possible point.
    position: 4k4/9/1c5c1/9/7c1/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.army}

  - id: valid-five-pawns-red
    rules: [position.army]
    about: A side may have five pawns.
    position: 3k5/9/9/9/9/9/P1P1P1P1P/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-five-pawns-black
    rules: [position.army]
    about: A side may have five pawns.
    position: 4k4/9/9/p1p1p1p1p/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-six-pawns-red
    rules: [position.army]
    about: A side cannot have six pawns, although each stands on a possible point.
    position: 3k5/9/9/9/1P7/9/P1P1P1P1P/9/9/4K4 w
    expect: {valid: no, reason: position.army}

  - id: invalid-six-pawns-black
    rules: [position.army]
    about: A side cannot have six pawns, although each stands on a possible point.
    position: 4k4/9/9/p1p1p1p1p/9/7p1/9/9/9/5K3 b
    expect: {valid: no, reason: position.army}

  - id: invalid-three-rooks-while-waiting-red
    rules: [position.army]
    about: The army of the side that is not to move counts too.
    position: 3k5/9/9/9/9/R8/9/9/9/R3K3R b
    expect: {valid: no, reason: position.army}

  - id: invalid-three-rooks-while-waiting-black
    rules: [position.army]
    about: The army of the side that is not to move counts too.
    position: r3k3r/9/9/9/8r/9/9/9/9/5K3 w
    expect: {valid: no, reason: position.army}

  - id: valid-two-rooks-against-one-red
    rules: [position.army]
    about: Each side is counted by itself.
    position: 3k5/9/9/9/9/r8/9/9/9/R3K3R w
    expect: {valid: yes}

  - id: valid-two-rooks-against-one-black
    rules: [position.army]
    about: Each side is counted by itself.
    position: r3k3r/9/9/9/8R/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-three-rooks-under-king-capture-red
    rules: [position.army]
    about: The army is limited where check may be ignored, too.
    profile: king-capture
    position: 3k5/9/9/9/9/R8/9/9/9/R3K3R w
    expect: {valid: no, reason: position.army}

  - id: invalid-three-rooks-under-king-capture-black
    rules: [position.army]
    about: The army is limited where check may be ignored, too.
    profile: king-capture
    position: r3k3r/9/9/9/8r/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.army}

  # Generals.

  - id: valid-general-on-d0-red
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 4k4/9/9/9/9/9/9/9/9/3K5 w
    expect: {valid: yes}

  - id: valid-general-on-f9-black
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 5k3/9/9/9/9/9/9/9/9/4K4 b
    expect: {valid: yes}

  - id: valid-general-on-e0-red
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 3k5/9/9/9/9/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-general-on-e9-black
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 4k4/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-general-on-f0-red
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 3k5/9/9/9/9/9/9/9/9/5K3 w
    expect: {valid: yes}

  - id: valid-general-on-d9-black
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 3k5/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-general-on-d1-red
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 4k4/9/9/9/9/9/9/9/3K5/9 w
    expect: {valid: yes}

  - id: valid-general-on-f8-black
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 9/5k3/9/9/9/9/9/9/9/4K4 b
    expect: {valid: yes}

  - id: valid-general-on-e1-red
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 3k5/9/9/9/9/9/9/9/4K4/9 w
    expect: {valid: yes}

  - id: valid-general-on-e8-black
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 9/4k4/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-general-on-f1-red
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 3k5/9/9/9/9/9/9/9/5K3/9 w
    expect: {valid: yes}

  - id: valid-general-on-d8-black
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 9/3k5/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-general-on-d2-red
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 4k4/9/9/9/9/9/9/3K5/9/9 w
    expect: {valid: yes}

  - id: valid-general-on-f7-black
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 9/9/5k3/9/9/9/9/9/9/4K4 b
    expect: {valid: yes}

  - id: valid-general-on-e2-red
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 3k5/9/9/9/9/9/9/4K4/9/9 w
    expect: {valid: yes}

  - id: valid-general-on-e7-black
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 9/9/4k4/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-general-on-f2-red
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 3k5/9/9/9/9/9/9/5K3/9/9 w
    expect: {valid: yes}

  - id: valid-general-on-d7-black
    rules: [position.points]
    about: A general can reach every point of its palace.
    position: 9/9/3k5/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-general-on-c0-red
    rules: [position.points]
    about: The general is one file outside its palace.
    position: 3k5/9/9/9/9/9/9/9/9/2K6 w
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-g9-black
    rules: [position.points]
    about: The general is one file outside its palace.
    position: 6k2/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-c1-red
    rules: [position.points]
    about: The general is one file outside its palace.
    position: 3k5/9/9/9/9/9/9/9/2K6/9 w
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-g8-black
    rules: [position.points]
    about: The general is one file outside its palace.
    position: 9/6k2/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-c2-red
    rules: [position.points]
    about: The general is one file outside its palace.
    position: 3k5/9/9/9/9/9/9/2K6/9/9 w
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-g7-black
    rules: [position.points]
    about: The general is one file outside its palace.
    position: 9/9/6k2/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-g0-red
    rules: [position.points]
    about: The general is one file outside its palace.
    position: 3k5/9/9/9/9/9/9/9/9/6K2 w
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-c9-black
    rules: [position.points]
    about: The general is one file outside its palace.
    position: 2k6/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-g1-red
    rules: [position.points]
    about: The general is one file outside its palace.
    position: 3k5/9/9/9/9/9/9/9/6K2/9 w
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-c8-black
    rules: [position.points]
    about: The general is one file outside its palace.
    position: 9/2k6/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-g2-red
    rules: [position.points]
    about: The general is one file outside its palace.
    position: 3k5/9/9/9/9/9/9/6K2/9/9 w
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-c7-black
    rules: [position.points]
    about: The general is one file outside its palace.
    position: 9/9/2k6/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-d3-red
    rules: [position.points]
    about: The general is one rank outside its palace.
    position: 4k4/9/9/9/9/9/3K5/9/9/9 w
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-f6-black
    rules: [position.points]
    about: The general is one rank outside its palace.
    position: 9/9/9/5k3/9/9/9/9/9/4K4 b
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-e3-red
    rules: [position.points]
    about: The general is one rank outside its palace.
    position: 3k5/9/9/9/9/9/4K4/9/9/9 w
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-e6-black
    rules: [position.points]
    about: The general is one rank outside its palace.
    position: 9/9/9/4k4/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-f3-red
    rules: [position.points]
    about: The general is one rank outside its palace.
    position: 3k5/9/9/9/9/9/5K3/9/9/9 w
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-d6-black
    rules: [position.points]
    about: The general is one rank outside its palace.
    position: 9/9/9/3k5/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-a0-red
    rules: [position.points]
    about: The general is in a corner of the board.
    position: 3k5/9/9/9/9/9/9/9/9/K8 w
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-i9-black
    rules: [position.points]
    about: The general is in a corner of the board.
    position: 8k/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-e7-red
    rules: [position.points]
    about: The general is in the enemy's palace.
    position: 3k5/9/4K4/9/9/9/9/9/9/9 w
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-e2-black
    rules: [position.points]
    about: The general is in the enemy's palace.
    position: 9/9/9/9/9/9/9/4k4/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-f9-red
    rules: [position.points]
    about: The general is in the enemy's palace.
    position: 3k1K3/9/9/9/9/9/9/9/9/9 w
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-d0-black
    rules: [position.points]
    about: The general is in the enemy's palace.
    position: 9/9/9/9/9/9/9/9/9/3k1K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-e3-while-waiting-red
    rules: [position.points]
    about: The general of the side that is not to move is outside its palace.
    position: 3k5/9/9/9/9/9/4K4/9/9/9 b
    expect: {valid: no, reason: position.points}

  - id: invalid-general-on-e6-while-waiting-black
    rules: [position.points]
    about: The general of the side that is not to move is outside its palace.
    position: 9/9/9/4k4/9/9/9/9/9/5K3 w
    expect: {valid: no, reason: position.points}

  # Advisors.

  - id: valid-advisor-on-d0-red
    rules: [position.points]
    about: An advisor can reach the corners and the centre of its palace.
    position: 3k5/9/9/9/9/9/9/9/9/3AK4 w
    expect: {valid: yes}

  - id: valid-advisor-on-f9-black
    rules: [position.points]
    about: An advisor can reach the corners and the centre of its palace.
    position: 4ka3/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-advisor-on-f0-red
    rules: [position.points]
    about: An advisor can reach the corners and the centre of its palace.
    position: 3k5/9/9/9/9/9/9/9/9/4KA3 w
    expect: {valid: yes}

  - id: valid-advisor-on-d9-black
    rules: [position.points]
    about: An advisor can reach the corners and the centre of its palace.
    position: 3ak4/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-advisor-on-e1-red
    rules: [position.points]
    about: An advisor can reach the corners and the centre of its palace.
    position: 3k5/9/9/9/9/9/9/9/4A4/4K4 w
    expect: {valid: yes}

  - id: valid-advisor-on-e8-black
    rules: [position.points]
    about: An advisor can reach the corners and the centre of its palace.
    position: 4k4/4a4/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-advisor-on-d2-red
    rules: [position.points]
    about: An advisor can reach the corners and the centre of its palace.
    position: 3k5/9/9/9/9/9/9/3A5/9/4K4 w
    expect: {valid: yes}

  - id: valid-advisor-on-f7-black
    rules: [position.points]
    about: An advisor can reach the corners and the centre of its palace.
    position: 4k4/9/5a3/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-advisor-on-f2-red
    rules: [position.points]
    about: An advisor can reach the corners and the centre of its palace.
    position: 3k5/9/9/9/9/9/9/5A3/9/4K4 w
    expect: {valid: yes}

  - id: valid-advisor-on-d7-black
    rules: [position.points]
    about: An advisor can reach the corners and the centre of its palace.
    position: 4k4/9/3a5/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-advisor-on-e0-red
    rules: [position.points]
    about: The advisor is in its palace but off the diagonals.
    position: 3k5/9/9/9/9/9/9/9/9/4AK3 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-e9-black
    rules: [position.points]
    about: The advisor is in its palace but off the diagonals.
    position: 3ka4/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-d1-red
    rules: [position.points]
    about: The advisor is in its palace but off the diagonals.
    position: 3k5/9/9/9/9/9/9/9/3A5/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-f8-black
    rules: [position.points]
    about: The advisor is in its palace but off the diagonals.
    position: 4k4/5a3/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-f1-red
    rules: [position.points]
    about: The advisor is in its palace but off the diagonals.
    position: 3k5/9/9/9/9/9/9/9/5A3/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-d8-black
    rules: [position.points]
    about: The advisor is in its palace but off the diagonals.
    position: 4k4/3a5/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-e2-red
    rules: [position.points]
    about: The advisor is in its palace but off the diagonals.
    position: 3k5/9/9/9/9/9/9/4A4/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-e7-black
    rules: [position.points]
    about: The advisor is in its palace but off the diagonals.
    position: 4k4/9/4a4/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-c1-red
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 3k5/9/9/9/9/9/9/9/2A6/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-g8-black
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 4k4/6a2/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-g1-red
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 3k5/9/9/9/9/9/9/9/6A2/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-c8-black
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 4k4/2a6/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-c3-red
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 3k5/9/9/9/9/9/2A6/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-g6-black
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 4k4/9/9/6a2/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-e3-red
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 3k5/9/9/9/9/9/4A4/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-e6-black
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 4k4/9/9/4a4/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-g3-red
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 3k5/9/9/9/9/9/6A2/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-c6-black
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 4k4/9/9/2a6/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-b0-red
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 3k5/9/9/9/9/9/9/9/9/1A2K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-h9-black
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 4k2a1/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-h0-red
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 3k5/9/9/9/9/9/9/9/9/4K2A1 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-b9-black
    rules: [position.points]
    about: The advisor could get here by diagonal steps, but only by leaving its palace.
    position: 1a2k4/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-c0-red
    rules: [position.points]
    about: The advisor is just outside its palace.
    position: 3k5/9/9/9/9/9/9/9/9/2A1K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-g9-black
    rules: [position.points]
    about: The advisor is just outside its palace.
    position: 4k1a2/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-g2-red
    rules: [position.points]
    about: The advisor is just outside its palace.
    position: 3k5/9/9/9/9/9/9/6A2/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-c7-black
    rules: [position.points]
    about: The advisor is just outside its palace.
    position: 4k4/9/2a6/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-d3-red
    rules: [position.points]
    about: The advisor is just outside its palace.
    position: 3k5/9/9/9/9/9/3A5/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-f6-black
    rules: [position.points]
    about: The advisor is just outside its palace.
    position: 4k4/9/9/5a3/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-e8-red
    rules: [position.points]
    about: The advisor is on a point of the enemy's advisors.
    position: 3k5/4A4/9/9/9/9/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-e1-black
    rules: [position.points]
    about: The advisor is on a point of the enemy's advisors.
    position: 4k4/9/9/9/9/9/9/9/4a4/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-f9-red
    rules: [position.points]
    about: The advisor is on a point of the enemy's advisors.
    position: 3k1A3/9/9/9/9/9/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-d0-black
    rules: [position.points]
    about: The advisor is on a point of the enemy's advisors.
    position: 4k4/9/9/9/9/9/9/9/9/3a1K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-f7-red
    rules: [position.points]
    about: The advisor is on a point of the enemy's advisors.
    position: 3k5/9/5A3/9/9/9/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-advisor-on-d2-black
    rules: [position.points]
    about: The advisor is on a point of the enemy's advisors.
    position: 4k4/9/9/9/9/9/9/3a5/9/5K3 b
    expect: {valid: no, reason: position.points}

  # Elephants.

  - id: valid-elephant-on-c0-red
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 3k5/9/9/9/9/9/9/9/9/2B1K4 w
    expect: {valid: yes}

  - id: valid-elephant-on-g9-black
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 4k1b2/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-elephant-on-g0-red
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 3k5/9/9/9/9/9/9/9/9/4K1B2 w
    expect: {valid: yes}

  - id: valid-elephant-on-c9-black
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 2b1k4/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-elephant-on-a2-red
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 3k5/9/9/9/9/9/9/B8/9/4K4 w
    expect: {valid: yes}

  - id: valid-elephant-on-i7-black
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 4k4/9/8b/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-elephant-on-e2-red
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 3k5/9/9/9/9/9/9/4B4/9/4K4 w
    expect: {valid: yes}

  - id: valid-elephant-on-e7-black
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 4k4/9/4b4/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-elephant-on-i2-red
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 3k5/9/9/9/9/9/9/8B/9/4K4 w
    expect: {valid: yes}

  - id: valid-elephant-on-a7-black
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 4k4/9/b8/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-elephant-on-c4-red
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 3k5/9/9/9/9/2B6/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-elephant-on-g5-black
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 4k4/9/9/9/6b2/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-elephant-on-g4-red
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 3k5/9/9/9/9/6B2/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-elephant-on-c5-black
    rules: [position.points]
    about: This is one of the elephant's seven points.
    position: 4k4/9/9/9/2b6/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-elephant-on-a0-red
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 3k5/9/9/9/9/9/9/9/9/B3K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-i9-black
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 4k3b/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-e0-red
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 3k5/9/9/9/9/9/9/9/9/4BK3 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-e9-black
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 3kb4/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-i0-red
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 3k5/9/9/9/9/9/9/9/9/4K3B w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-a9-black
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: b3k4/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-c2-red
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 3k5/9/9/9/9/9/9/2B6/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-g7-black
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 4k4/9/6b2/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-g2-red
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 3k5/9/9/9/9/9/9/6B2/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-c7-black
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 4k4/9/2b6/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-a4-red
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 3k5/9/9/9/9/B8/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-i5-black
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 4k4/9/9/9/8b/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-e4-red
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 3k5/9/9/9/9/4B4/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-e5-black
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 4k4/9/9/9/4b4/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-i4-red
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 3k5/9/9/9/9/8B/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-a5-black
    rules: [position.points]
    about: The elephant is on one of its files and one of its ranks, but no move leads here.
    position: 4k4/9/9/9/b8/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-b1-red
    rules: [position.points]
    about: The elephant is on an eye, halfway between two of its points.
    position: 3k5/9/9/9/9/9/9/9/1B7/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-h8-black
    rules: [position.points]
    about: The elephant is on an eye, halfway between two of its points.
    position: 4k4/7b1/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-d1-red
    rules: [position.points]
    about: The elephant is on an eye, halfway between two of its points.
    position: 3k5/9/9/9/9/9/9/9/3B5/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-f8-black
    rules: [position.points]
    about: The elephant is on an eye, halfway between two of its points.
    position: 4k4/5b3/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-d3-red
    rules: [position.points]
    about: The elephant is on an eye, halfway between two of its points.
    position: 3k5/9/9/9/9/9/3B5/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-f6-black
    rules: [position.points]
    about: The elephant is on an eye, halfway between two of its points.
    position: 4k4/9/9/5b3/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-h3-red
    rules: [position.points]
    about: The elephant is on an eye, halfway between two of its points.
    position: 3k5/9/9/9/9/9/7B1/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-b6-black
    rules: [position.points]
    about: The elephant is on an eye, halfway between two of its points.
    position: 4k4/9/9/1b7/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-b0-red
    rules: [position.points]
    about: The elephant is on one of its ranks, but on a file it never reaches.
    position: 3k5/9/9/9/9/9/9/9/9/1B2K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-h9-black
    rules: [position.points]
    about: The elephant is on one of its ranks, but on a file it never reaches.
    position: 4k2b1/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-d2-red
    rules: [position.points]
    about: The elephant is on one of its ranks, but on a file it never reaches.
    position: 3k5/9/9/9/9/9/9/3B5/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-f7-black
    rules: [position.points]
    about: The elephant is on one of its ranks, but on a file it never reaches.
    position: 4k4/9/5b3/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-f4-red
    rules: [position.points]
    about: The elephant is on one of its ranks, but on a file it never reaches.
    position: 3k5/9/9/9/9/5B3/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-d5-black
    rules: [position.points]
    about: The elephant is on one of its ranks, but on a file it never reaches.
    position: 4k4/9/9/9/3b5/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-c1-red
    rules: [position.points]
    about: The elephant is on one of its files, but on a rank it never reaches.
    position: 3k5/9/9/9/9/9/9/9/2B6/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-g8-black
    rules: [position.points]
    about: The elephant is on one of its files, but on a rank it never reaches.
    position: 4k4/6b2/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-a3-red
    rules: [position.points]
    about: The elephant is on one of its files, but on a rank it never reaches.
    position: 3k5/9/9/9/9/9/B8/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-i6-black
    rules: [position.points]
    about: The elephant is on one of its files, but on a rank it never reaches.
    position: 4k4/9/9/8b/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-e3-red
    rules: [position.points]
    about: The elephant is on one of its files, but on a rank it never reaches.
    position: 3k5/9/9/9/9/9/4B4/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-e6-black
    rules: [position.points]
    about: The elephant is on one of its files, but on a rank it never reaches.
    position: 4k4/9/9/4b4/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-e1-red
    rules: [position.points]
    about: The elephant is on one of its files, but on a rank it never reaches.
    position: 3k5/9/9/9/9/9/9/9/4B4/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-e8-black
    rules: [position.points]
    about: The elephant is on one of its files, but on a rank it never reaches.
    position: 4k4/4b4/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-a6-red
    rules: [position.points]
    about: The elephant could get here by its own steps, but only by crossing the river.
    position: 3k5/9/9/B8/9/9/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-i3-black
    rules: [position.points]
    about: The elephant could get here by its own steps, but only by crossing the river.
    position: 4k4/9/9/9/9/9/8b/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-e6-red
    rules: [position.points]
    about: The elephant could get here by its own steps, but only by crossing the river.
    position: 3k5/9/9/4B4/9/9/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-e3-black
    rules: [position.points]
    about: The elephant could get here by its own steps, but only by crossing the river.
    position: 4k4/9/9/9/9/9/4b4/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-c8-red
    rules: [position.points]
    about: The elephant could get here by its own steps, but only by crossing the river.
    position: 3k5/2B6/9/9/9/9/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-g1-black
    rules: [position.points]
    about: The elephant could get here by its own steps, but only by crossing the river.
    position: 4k4/9/9/9/9/9/9/9/6b2/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-c5-red
    rules: [position.points]
    about: The elephant is on a point of the enemy's elephants.
    position: 3k5/9/9/9/2B6/9/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-g4-black
    rules: [position.points]
    about: The elephant is on a point of the enemy's elephants.
    position: 4k4/9/9/9/9/6b2/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-g5-red
    rules: [position.points]
    about: The elephant is on a point of the enemy's elephants.
    position: 3k5/9/9/9/6B2/9/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-c4-black
    rules: [position.points]
    about: The elephant is on a point of the enemy's elephants.
    position: 4k4/9/9/9/9/2b6/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-e7-red
    rules: [position.points]
    about: The elephant is on a point of the enemy's elephants.
    position: 3k5/9/4B4/9/9/9/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-e2-black
    rules: [position.points]
    about: The elephant is on a point of the enemy's elephants.
    position: 4k4/9/9/9/9/9/9/4b4/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-g9-red
    rules: [position.points]
    about: The elephant is on a point of the enemy's elephants.
    position: 3k2B2/9/9/9/9/9/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-elephant-on-c0-black
    rules: [position.points]
    about: The elephant is on a point of the enemy's elephants.
    position: 4k4/9/9/9/9/9/9/9/9/2b2K3 b
    expect: {valid: no, reason: position.points}

  # Pawns.

  - id: valid-pawn-on-a3-red
    rules: [position.points]
    about: A pawn starts here.
    position: 3k5/9/9/9/9/9/P8/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-i6-black
    rules: [position.points]
    about: A pawn starts here.
    position: 4k4/9/9/8p/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-c3-red
    rules: [position.points]
    about: A pawn starts here.
    position: 3k5/9/9/9/9/9/2P6/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-g6-black
    rules: [position.points]
    about: A pawn starts here.
    position: 4k4/9/9/6p2/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-e3-red
    rules: [position.points]
    about: A pawn starts here.
    position: 3k5/9/9/9/9/9/4P4/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-e6-black
    rules: [position.points]
    about: A pawn starts here.
    position: 4k4/9/9/4p4/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-g3-red
    rules: [position.points]
    about: A pawn starts here.
    position: 3k5/9/9/9/9/9/6P2/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-c6-black
    rules: [position.points]
    about: A pawn starts here.
    position: 4k4/9/9/2p6/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-i3-red
    rules: [position.points]
    about: A pawn starts here.
    position: 3k5/9/9/9/9/9/8P/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-a6-black
    rules: [position.points]
    about: A pawn starts here.
    position: 4k4/9/9/p8/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-a4-red
    rules: [position.points]
    about: A pawn gets here in one step.
    position: 3k5/9/9/9/9/P8/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-i5-black
    rules: [position.points]
    about: A pawn gets here in one step.
    position: 4k4/9/9/9/8p/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-c4-red
    rules: [position.points]
    about: A pawn gets here in one step.
    position: 3k5/9/9/9/9/2P6/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-g5-black
    rules: [position.points]
    about: A pawn gets here in one step.
    position: 4k4/9/9/9/6p2/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-e4-red
    rules: [position.points]
    about: A pawn gets here in one step.
    position: 3k5/9/9/9/9/4P4/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-e5-black
    rules: [position.points]
    about: A pawn gets here in one step.
    position: 4k4/9/9/9/4p4/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-g4-red
    rules: [position.points]
    about: A pawn gets here in one step.
    position: 3k5/9/9/9/9/6P2/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-c5-black
    rules: [position.points]
    about: A pawn gets here in one step.
    position: 4k4/9/9/9/2p6/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-i4-red
    rules: [position.points]
    about: A pawn gets here in one step.
    position: 3k5/9/9/9/9/8P/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-a5-black
    rules: [position.points]
    about: A pawn gets here in one step.
    position: 4k4/9/9/9/p8/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-a5-red
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 3k5/9/9/9/P8/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-i4-black
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 4k4/9/9/9/9/8p/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-b5-red
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 3k5/9/9/9/1P7/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-h4-black
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 4k4/9/9/9/9/7p1/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-d5-red
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 3k5/9/9/9/3P5/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-f4-black
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 4k4/9/9/9/9/5p3/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-e5-red
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 3k5/9/9/9/4P4/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-e4-black
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 4k4/9/9/9/9/4p4/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-f5-red
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 3k5/9/9/9/5P3/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-d4-black
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 4k4/9/9/9/9/3p5/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-h5-red
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 3k5/9/9/9/7P1/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-b4-black
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 4k4/9/9/9/9/1p7/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-i5-red
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 3k5/9/9/9/8P/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-a4-black
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 4k4/9/9/9/9/p8/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-b6-red
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 3k5/9/9/1P7/9/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-h3-black
    rules: [position.points]
    about: Across the river a pawn can reach every file.
    position: 4k4/9/9/9/9/9/7p1/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-e8-red
    rules: [position.points]
    about: A pawn can go on into the palace and to the last rank.
    position: 3k5/4P4/9/9/9/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-e1-black
    rules: [position.points]
    about: A pawn can go on into the palace and to the last rank.
    position: 4k4/9/9/9/9/9/9/9/4p4/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-on-a9-red
    rules: [position.points]
    about: A pawn can go on into the palace and to the last rank.
    position: P2k5/9/9/9/9/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-i0-black
    rules: [position.points]
    about: A pawn can go on into the palace and to the last rank.
    position: 4k4/9/9/9/9/9/9/9/9/5K2p b
    expect: {valid: yes}

  - id: valid-pawn-on-h9-red
    rules: [position.points]
    about: A pawn can go on into the palace and to the last rank.
    position: 3k3P1/9/9/9/9/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-on-b0-black
    rules: [position.points]
    about: A pawn can go on into the palace and to the last rank.
    position: 4k4/9/9/9/9/9/9/9/9/1p3K3 b
    expect: {valid: yes}

  - id: invalid-pawn-on-a2-red
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 3k5/9/9/9/9/9/9/P8/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-i7-black
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 4k4/9/8p/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-c2-red
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 3k5/9/9/9/9/9/9/2P6/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-g7-black
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 4k4/9/6p2/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-e2-red
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 3k5/9/9/9/9/9/9/4P4/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-e7-black
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 4k4/9/4p4/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-g2-red
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 3k5/9/9/9/9/9/9/6P2/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-c7-black
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 4k4/9/2p6/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-i2-red
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 3k5/9/9/9/9/9/9/8P/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-a7-black
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 4k4/9/p8/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-e1-red
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 3k5/9/9/9/9/9/9/9/4P4/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-e8-black
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 4k4/4p4/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-a0-red
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 3k5/9/9/9/9/9/9/9/9/P3K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-i9-black
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 4k3p/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-b2-red
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 3k5/9/9/9/9/9/9/1P7/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-h7-black
    rules: [position.points]
    about: The pawn is behind the rank it starts on.
    position: 4k4/9/7p1/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-b3-red
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 3k5/9/9/9/9/9/1P7/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-h6-black
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 4k4/9/9/7p1/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-d3-red
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 3k5/9/9/9/9/9/3P5/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-f6-black
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 4k4/9/9/5p3/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-f3-red
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 3k5/9/9/9/9/9/5P3/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-d6-black
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 4k4/9/9/3p5/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-h3-red
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 3k5/9/9/9/9/9/7P1/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-b6-black
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 4k4/9/9/1p7/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-b4-red
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 3k5/9/9/9/9/1P7/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-h5-black
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 4k4/9/9/9/7p1/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-d4-red
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 3k5/9/9/9/9/3P5/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-f5-black
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 4k4/9/9/9/5p3/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-f4-red
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 3k5/9/9/9/9/5P3/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-d5-black
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 4k4/9/9/9/3p5/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-h4-red
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 3k5/9/9/9/9/7P1/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-b5-black
    rules: [position.points]
    about: Before the river a pawn cannot leave the file it starts on.
    position: 4k4/9/9/9/1p7/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawns-on-a3-and-a4-red
    rules: [position.points]
    about: Two pawns of a side cannot share a file before the river.
    position: 3k5/9/9/9/9/P8/P8/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawns-on-i6-and-i5-black
    rules: [position.points]
    about: Two pawns of a side cannot share a file before the river.
    position: 4k4/9/9/8p/8p/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawns-on-c3-and-c4-red
    rules: [position.points]
    about: Two pawns of a side cannot share a file before the river.
    position: 3k5/9/9/9/9/2P6/2P6/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawns-on-g6-and-g5-black
    rules: [position.points]
    about: Two pawns of a side cannot share a file before the river.
    position: 4k4/9/9/6p2/6p2/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawns-on-e3-and-e4-red
    rules: [position.points]
    about: Two pawns of a side cannot share a file before the river.
    position: 3k5/9/9/9/9/4P4/4P4/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawns-on-e6-and-e5-black
    rules: [position.points]
    about: Two pawns of a side cannot share a file before the river.
    position: 4k4/9/9/4p4/4p4/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawns-on-g3-and-g4-red
    rules: [position.points]
    about: Two pawns of a side cannot share a file before the river.
    position: 3k5/9/9/9/9/6P2/6P2/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawns-on-c6-and-c5-black
    rules: [position.points]
    about: Two pawns of a side cannot share a file before the river.
    position: 4k4/9/9/2p6/2p6/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawns-on-i3-and-i4-red
    rules: [position.points]
    about: Two pawns of a side cannot share a file before the river.
    position: 3k5/9/9/9/9/8P/8P/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawns-on-a6-and-a5-black
    rules: [position.points]
    about: Two pawns of a side cannot share a file before the river.
    position: 4k4/9/9/p8/p8/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  - id: valid-pawns-on-c3-and-e4-red
    rules: [position.points]
    about: Before the river, the two pawns are on different files.
    position: 3k5/9/9/9/9/4P4/2P6/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawns-on-g6-and-e5-black
    rules: [position.points]
    about: Before the river, the two pawns are on different files.
    position: 4k4/9/9/6p2/4p4/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawns-on-c3-and-c5-red
    rules: [position.points]
    about: A pawn that has crossed the river may share a file with another.
    position: 3k5/9/9/9/2P6/9/2P6/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawns-on-g6-and-g4-black
    rules: [position.points]
    about: A pawn that has crossed the river may share a file with another.
    position: 4k4/9/9/6p2/9/6p2/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawns-on-c4-and-c5-red
    rules: [position.points]
    about: A pawn that has crossed the river may share a file with another.
    position: 3k5/9/9/9/2P6/2P6/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawns-on-g5-and-g4-black
    rules: [position.points]
    about: A pawn that has crossed the river may share a file with another.
    position: 4k4/9/9/9/6p2/6p2/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawns-on-c5-and-c6-red
    rules: [position.points]
    about: A pawn that has crossed the river may share a file with another.
    position: 3k5/9/9/2P6/2P6/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawns-on-g4-and-g3-black
    rules: [position.points]
    about: A pawn that has crossed the river may share a file with another.
    position: 4k4/9/9/9/9/6p2/6p2/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-five-pawns-on-one-file-red
    rules: [position.points]
    about: All five pawns can gather on one file across the river.
    position: 1P1k5/1P7/1P7/1P7/1P7/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-five-pawns-on-one-file-black
    rules: [position.points]
    about: All five pawns can gather on one file across the river.
    position: 4k4/9/9/9/9/7p1/7p1/7p1/7p1/5K1p1 b
    expect: {valid: yes}

  - id: valid-pawn-behind-an-enemy-pawn-red
    rules: [position.points]
    about: The pawn on c4 is Black's, and has crossed the river.
    position: 3k5/9/9/9/9/2p6/2P6/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-behind-an-enemy-pawn-black
    rules: [position.points]
    about: The pawn on g5 is Red's, and has crossed the river.
    position: 4k4/9/9/6p2/6P2/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-past-an-enemy-pawn-red
    rules: [position.points]
    about: The pawn on c3 is Black's, and has crossed the river.
    position: 3k5/9/9/9/9/2P6/2p6/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-past-an-enemy-pawn-black
    rules: [position.points]
    about: The pawn on g6 is Red's, and has crossed the river.
    position: 4k4/9/9/6P2/6p2/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-behind-an-elephant-red
    rules: [position.points]
    about: Only another pawn is barred from the point in front of a pawn.
    position: 3k5/9/9/9/9/2B6/2P6/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-behind-an-elephant-black
    rules: [position.points]
    about: Only another pawn is barred from the point in front of a pawn.
    position: 4k4/9/9/6p2/6b2/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-pawn-in-front-of-a-rook-red
    rules: [position.points]
    about: Only another pawn is barred from the point behind a pawn.
    position: 3k5/9/9/9/9/2P6/2R6/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-pawn-in-front-of-a-rook-black
    rules: [position.points]
    about: Only another pawn is barred from the point behind a pawn.
    position: 4k4/9/9/6r2/6p2/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-pawns-on-c3-and-c4-while-waiting-red
    rules: [position.points]
    about: The pawns of the side that is not to move share a file before the river.
    position: 3k5/9/9/9/9/2P6/2P6/9/9/4K4 b
    expect: {valid: no, reason: position.points}

  - id: invalid-pawns-on-g6-and-g5-while-waiting-black
    rules: [position.points]
    about: The pawns of the side that is not to move share a file before the river.
    position: 4k4/9/9/6p2/6p2/9/9/9/9/5K3 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-b4-under-king-capture-red
    rules: [position.points]
    about: Pieces keep to their points where check may be ignored, too.
    profile: king-capture
    position: 3k5/9/9/9/9/1P7/9/9/9/4K4 w
    expect: {valid: no, reason: position.points}

  - id: invalid-pawn-on-h5-under-king-capture-black
    rules: [position.points]
    about: Pieces keep to their points where check may be ignored, too.
    profile: king-capture
    position: 4k4/9/9/9/7p1/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.points}

  # Rooks, horses and cannons can reach every point.

  - id: valid-rooks-anywhere-red
    rules: [position.points]
    about: A rook may stand in its own palace or in the far corner.
    position: 8R/3k5/9/9/9/9/9/9/5R3/4K4 w
    expect: {valid: yes}

  - id: valid-rooks-anywhere-black
    rules: [position.points]
    about: A rook may stand in its own palace or in the far corner.
    position: 4k4/3r5/9/9/9/9/9/9/5K3/r8 b
    expect: {valid: yes}

  - id: valid-horses-anywhere-red
    rules: [position.points]
    about: A horse may stand in its own palace or in the far corner.
    position: 8N/3k5/9/9/9/9/9/9/5N3/4K4 w
    expect: {valid: yes}

  - id: valid-horses-anywhere-black
    rules: [position.points]
    about: A horse may stand in its own palace or in the far corner.
    position: 4k4/3n5/9/9/9/9/9/9/5K3/n8 b
    expect: {valid: yes}

  - id: valid-cannons-anywhere-red
    rules: [position.points]
    about: A cannon may stand in its own palace or in the far corner.
    position: 8C/3k5/9/9/9/9/9/9/5C3/4K4 w
    expect: {valid: yes}

  - id: valid-cannons-anywhere-black
    rules: [position.points]
    about: A cannon may stand in its own palace or in the far corner.
    position: 4k4/3c5/9/9/9/9/9/9/5K3/c8 b
    expect: {valid: yes}

  # Facing generals.

  - id: invalid-generals-face-from-d0-and-d9-red
    rules: [position.facing]
    about: The generals share an open file, with Red to move.
    position: 3k5/9/9/9/9/9/9/9/9/3K5 w
    expect: {valid: no, reason: position.facing}

  - id: invalid-generals-face-from-f9-and-f0-black
    rules: [position.facing]
    about: The generals share an open file, with Black to move.
    position: 5k3/9/9/9/9/9/9/9/9/5K3 b
    expect: {valid: no, reason: position.facing}

  - id: invalid-generals-face-from-e0-and-e9-red
    rules: [position.facing]
    about: The generals share an open file, with Red to move.
    position: 4k4/9/9/9/9/9/9/9/9/4K4 w
    expect: {valid: no, reason: position.facing}

  - id: invalid-generals-face-from-e9-and-e0-black
    rules: [position.facing]
    about: The generals share an open file, with Black to move.
    position: 4k4/9/9/9/9/9/9/9/9/4K4 b
    expect: {valid: no, reason: position.facing}

  - id: invalid-generals-face-from-f0-and-f9-red
    rules: [position.facing]
    about: The generals share an open file, with Red to move.
    position: 5k3/9/9/9/9/9/9/9/9/5K3 w
    expect: {valid: no, reason: position.facing}

  - id: invalid-generals-face-from-d9-and-d0-black
    rules: [position.facing]
    about: The generals share an open file, with Black to move.
    position: 3k5/9/9/9/9/9/9/9/9/3K5 b
    expect: {valid: no, reason: position.facing}

  - id: invalid-generals-face-from-e2-and-e7-red
    rules: [position.facing]
    about: The generals share an open file, with Red to move.
    position: 9/9/4k4/9/9/9/9/4K4/9/9 w
    expect: {valid: no, reason: position.facing}

  - id: invalid-generals-face-from-e7-and-e2-black
    rules: [position.facing]
    about: The generals share an open file, with Black to move.
    position: 9/9/4k4/9/9/9/9/4K4/9/9 b
    expect: {valid: no, reason: position.facing}

  - id: valid-generals-on-neighbouring-files-red
    rules: [position.facing]
    about: The generals are on different files.
    position: 9/9/5k3/9/9/9/9/4K4/9/9 w
    expect: {valid: yes}

  - id: valid-generals-on-neighbouring-files-black
    rules: [position.facing]
    about: The generals are on different files.
    position: 9/9/4k4/9/9/9/9/3K5/9/9 b
    expect: {valid: yes}

  - id: valid-generals-parted-next-to-the-mover-red
    rules: [position.facing]
    about: Red's advisor stands between, next to its general.
    position: 4k4/9/9/9/9/9/9/9/4A4/4K4 w
    expect: {valid: yes}

  - id: valid-generals-parted-next-to-the-mover-black
    rules: [position.facing]
    about: Black's advisor stands between, next to its general.
    position: 4k4/4a4/9/9/9/9/9/9/9/4K4 b
    expect: {valid: yes}

  - id: valid-generals-parted-next-to-the-waiting-side-red
    rules: [position.facing]
    about: Black's advisor stands between, next to its general.
    position: 4k4/4a4/9/9/9/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-generals-parted-next-to-the-waiting-side-black
    rules: [position.facing]
    about: Red's advisor stands between, next to its general.
    position: 4k4/9/9/9/9/9/9/9/4A4/4K4 b
    expect: {valid: yes}

  - id: valid-generals-parted-at-the-river-red
    rules: [position.facing]
    about: A pawn stands between, far from both.
    position: 4k4/9/9/9/9/4P4/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-generals-parted-at-the-river-black
    rules: [position.facing]
    about: A pawn stands between, far from both.
    position: 4k4/9/9/9/4p4/9/9/9/9/4K4 b
    expect: {valid: yes}

  - id: invalid-generals-face-with-pieces-behind-red
    rules: [position.facing]
    about: Pieces behind the generals do not part them.
    position: 4n4/4k4/9/9/9/9/9/9/4K4/4N4 w
    expect: {valid: no, reason: position.facing}

  - id: invalid-generals-face-with-pieces-behind-black
    rules: [position.facing]
    about: Pieces behind the generals do not part them.
    position: 4n4/4k4/9/9/9/9/9/9/4K4/4N4 b
    expect: {valid: no, reason: position.facing}

  - id: invalid-generals-face-with-a-piece-beside-red
    rules: [position.facing]
    about: A piece on the next file does not part them.
    position: 4k4/9/9/9/3P5/9/9/9/9/4K4 w
    expect: {valid: no, reason: position.facing}

  - id: invalid-generals-face-with-a-piece-beside-black
    rules: [position.facing]
    about: A piece on the next file does not part them.
    position: 4k4/9/9/9/9/5p3/9/9/9/4K4 b
    expect: {valid: no, reason: position.facing}

  - id: valid-generals-face-with-facing-ignored-red
    rules: [position.facing]
    about: This option lets the generals face.
    profile: king-capture
    options: {facing: ignored}
    position: 4k4/9/9/9/9/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-generals-face-with-facing-ignored-black
    rules: [position.facing]
    about: This option lets the generals face.
    profile: king-capture
    options: {facing: ignored}
    position: 4k4/9/9/9/9/9/9/9/9/4K4 b
    expect: {valid: yes}

  - id: valid-generals-face-with-facing-capture-red
    rules: [position.facing]
    about: This option lets the generals face.
    profile: king-capture
    options: {facing: capture}
    position: 4k4/9/9/9/9/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-generals-face-with-facing-capture-black
    rules: [position.facing]
    about: This option lets the generals face.
    profile: king-capture
    options: {facing: capture}
    position: 4k4/9/9/9/9/9/9/9/9/4K4 b
    expect: {valid: yes}

  - id: invalid-generals-face-with-facing-forbidden-red
    rules: [position.facing]
    about: This option forbids facing although check may be ignored.
    profile: king-capture
    options: {facing: forbidden}
    position: 4k4/9/9/9/9/9/9/9/9/4K4 w
    expect: {valid: no, reason: position.facing}

  - id: invalid-generals-face-with-facing-forbidden-black
    rules: [position.facing]
    about: This option forbids facing although check may be ignored.
    profile: king-capture
    options: {facing: forbidden}
    position: 4k4/9/9/9/9/9/9/9/9/4K4 b
    expect: {valid: no, reason: position.facing}

  - id: valid-generals-parted-with-facing-forbidden-red
    rules: [position.facing]
    about: A piece stands between the generals.
    profile: king-capture
    options: {facing: forbidden}
    position: 4k4/9/9/9/9/9/9/9/4A4/4K4 w
    expect: {valid: yes}

  - id: valid-generals-parted-with-facing-forbidden-black
    rules: [position.facing]
    about: A piece stands between the generals.
    profile: king-capture
    options: {facing: forbidden}
    position: 4k4/4a4/9/9/9/9/9/9/9/4K4 b
    expect: {valid: yes}

  # Check.

  - id: invalid-waiting-in-check-by-rook-red
    rules: [position.check]
    about: Red has just moved, yet is in check from the rook.
    position: 3k5/9/9/9/4r4/9/9/9/9/4K4 b
    expect: {valid: no, reason: position.check}

  - id: invalid-waiting-in-check-by-rook-black
    rules: [position.check]
    about: Black has just moved, yet is in check from the rook.
    position: 4k4/9/9/9/9/4R4/9/9/9/5K3 w
    expect: {valid: no, reason: position.check}

  - id: valid-to-move-in-check-by-rook-red
    rules: [position.check]
    about: Red is in check from the rook, and is to move.
    position: 3k5/9/9/9/4r4/9/9/9/9/4K4 w
    expect: {valid: yes}

  - id: valid-to-move-in-check-by-rook-black
    rules: [position.check]
    about: Black is in check from the rook, and is to move.
    position: 4k4/9/9/9/9/4R4/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-waiting-in-check-by-horse-red
    rules: [position.check]
    about: Red has just moved, yet is in check from the horse.
    position: 3k5/9/9/9/9/9/9/5n3/9/4K4 b
    expect: {valid: no, reason: position.check}

  - id: invalid-waiting-in-check-by-horse-black
    rules: [position.check]
    about: Black has just moved, yet is in check from the horse.
    position: 4k4/9/3N5/9/9/9/9/9/9/5K3 w
    expect: {valid: no, reason: position.check}

  - id: valid-to-move-in-check-by-horse-red
    rules: [position.check]
    about: Red is in check from the horse, and is to move.
    position: 3k5/9/9/9/9/9/9/5n3/9/4K4 w
    expect: {valid: yes}

  - id: valid-to-move-in-check-by-horse-black
    rules: [position.check]
    about: Black is in check from the horse, and is to move.
    position: 4k4/9/3N5/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-waiting-in-check-by-cannon-red
    rules: [position.check]
    about: Red has just moved, yet is in check from the cannon.
    position: 3k5/9/9/9/4c4/9/9/9/4A4/4K4 b
    expect: {valid: no, reason: position.check}

  - id: invalid-waiting-in-check-by-cannon-black
    rules: [position.check]
    about: Black has just moved, yet is in check from the cannon.
    position: 4k4/4a4/9/9/9/4C4/9/9/9/5K3 w
    expect: {valid: no, reason: position.check}

  - id: valid-to-move-in-check-by-cannon-red
    rules: [position.check]
    about: Red is in check from the cannon, and is to move.
    position: 3k5/9/9/9/4c4/9/9/9/4A4/4K4 w
    expect: {valid: yes}

  - id: valid-to-move-in-check-by-cannon-black
    rules: [position.check]
    about: Black is in check from the cannon, and is to move.
    position: 4k4/4a4/9/9/9/4C4/9/9/9/5K3 b
    expect: {valid: yes}

  - id: invalid-waiting-in-check-by-pawn-red
    rules: [position.check]
    about: Red has just moved, yet is in check from the pawn.
    position: 3k5/9/9/9/9/9/9/9/4p4/4K4 b
    expect: {valid: no, reason: position.check}

  - id: invalid-waiting-in-check-by-pawn-black
    rules: [position.check]
    about: Black has just moved, yet is in check from the pawn.
    position: 4k4/4P4/9/9/9/9/9/9/9/5K3 w
    expect: {valid: no, reason: position.check}

  - id: valid-to-move-in-check-by-pawn-red
    rules: [position.check]
    about: Red is in check from the pawn, and is to move.
    position: 3k5/9/9/9/9/9/9/9/4p4/4K4 w
    expect: {valid: yes}

  - id: valid-to-move-in-check-by-pawn-black
    rules: [position.check]
    about: Black is in check from the pawn, and is to move.
    position: 4k4/4P4/9/9/9/9/9/9/9/5K3 b
    expect: {valid: yes}

  - id: valid-waiting-behind-a-block-red
    rules: [position.check]
    about: The advisor blocks the rook, so Red is not in check.
    position: 3k5/9/9/9/4r4/9/9/9/4A4/4K4 b
    expect: {valid: yes}

  - id: valid-waiting-behind-a-block-black
    rules: [position.check]
    about: The advisor blocks the rook, so Black is not in check.
    position: 4k4/4a4/9/9/9/4R4/9/9/9/5K3 w
    expect: {valid: yes}

  - id: valid-waiting-with-the-leg-blocked-red
    rules: [position.check]
    about: The horse's leg is blocked, so Red is not in check.
    position: 3k5/9/9/9/9/9/9/5n3/5C3/4K4 b
    expect: {valid: yes}

  - id: valid-waiting-with-the-leg-blocked-black
    rules: [position.check]
    about: The horse's leg is blocked, so Black is not in check.
    position: 4k4/3c5/3N5/9/9/9/9/9/9/5K3 w
    expect: {valid: yes}

  - id: valid-waiting-before-a-cannon-with-no-screen-red
    rules: [position.check]
    about: The cannon has no screen, so Red is not in check.
    position: 3k5/9/9/9/4c4/9/9/9/9/4K4 b
    expect: {valid: yes}

  - id: valid-waiting-before-a-cannon-with-no-screen-black
    rules: [position.check]
    about: The cannon has no screen, so Black is not in check.
    position: 4k4/9/9/9/9/4C4/9/9/9/5K3 w
    expect: {valid: yes}

  - id: invalid-both-in-check-red
    rules: [position.check]
    about: Both sides are in check, so Red has left its general under attack.
    position: 3k5/9/9/9/4r4/3R5/9/9/9/4K4 b
    expect: {valid: no, reason: position.check}

  - id: invalid-both-in-check-black
    rules: [position.check]
    about: Both sides are in check, so Black has left its general under attack.
    position: 4k4/9/9/9/5r3/4R4/9/9/9/5K3 w
    expect: {valid: no, reason: position.check}

  - id: valid-checkmated-red
    rules: [position.check]
    about: A position in which Red is mated can occur.
    position: 4k4/9/9/9/9/3r5/9/9/9/3K5 w
    expect: {valid: yes}

  - id: valid-checkmated-black
    rules: [position.check]
    about: A position in which Black is mated can occur.
    position: 5k3/9/9/9/5R3/9/9/9/9/4K4 b
    expect: {valid: yes}

  - id: valid-stalemated-red
    rules: [position.check]
    about: A position in which Red is stalemated can occur.
    position: 4k4/9/9/9/9/9/9/9/2p6/3K5 w
    expect: {valid: yes}

  - id: valid-stalemated-black
    rules: [position.check]
    about: A position in which Black is stalemated can occur.
    position: 5k3/6P2/9/9/9/9/9/9/9/4K4 b
    expect: {valid: yes}

  - id: valid-waiting-in-check-with-facing-ignored-red
    rules: [position.check]
    about: Where check may be ignored, Red may have left its general under attack.
    profile: king-capture
    options: {facing: ignored}
    position: 3k5/9/9/9/4r4/9/9/9/9/4K4 b
    expect: {valid: yes}

  - id: valid-waiting-in-check-with-facing-ignored-black
    rules: [position.check]
    about: Where check may be ignored, Black may have left its general under attack.
    profile: king-capture
    options: {facing: ignored}
    position: 4k4/9/9/9/9/4R4/9/9/9/5K3 w
    expect: {valid: yes}

  - id: valid-waiting-in-check-with-facing-forbidden-red
    rules: [position.check]
    about: Where check may be ignored, Red may have left its general under attack.
    profile: king-capture
    options: {facing: forbidden}
    position: 3k5/9/9/9/4r4/9/9/9/9/4K4 b
    expect: {valid: yes}

  - id: valid-waiting-in-check-with-facing-forbidden-black
    rules: [position.check]
    about: Where check may be ignored, Black may have left its general under attack.
    profile: king-capture
    options: {facing: forbidden}
    position: 4k4/9/9/9/9/4R4/9/9/9/5K3 w
    expect: {valid: yes}

  - id: valid-waiting-in-check-with-facing-capture-red
    rules: [position.check]
    about: Where check may be ignored, Red may have left its general under attack.
    profile: king-capture
    options: {facing: capture}
    position: 3k5/9/9/9/4r4/9/9/9/9/4K4 b
    expect: {valid: yes}

  - id: valid-waiting-in-check-with-facing-capture-black
    rules: [position.check]
    about: Where check may be ignored, Black may have left its general under attack.
    profile: king-capture
    options: {facing: capture}
    position: 4k4/9/9/9/9/4R4/9/9/9/5K3 w
    expect: {valid: yes}

  - id: invalid-waiting-in-check-under-tournament-red
    rules: [position.check]
    about: Under tournament rules too, Red may not have left its general under attack.
    profile: tournament
    position: 3k5/9/9/9/4r4/9/9/9/9/4K4 b
    expect: {valid: no, reason: position.check}

  - id: invalid-waiting-in-check-under-tournament-black
    rules: [position.check]
    about: Under tournament rules too, Black may not have left its general under attack.
    profile: tournament
    position: 4k4/9/9/9/9/4R4/9/9/9/5K3 w
    expect: {valid: no, reason: position.check}
