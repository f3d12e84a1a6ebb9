# The number of legal move sequences of each length from eleven positions, as published by the
# Chess Programming Wiki. Each depth is a case of its own, so that a run can skip the deep ones
# alone.
game: xiangqi
cases:
  - id: perft-opening-depth-1
    rules: [move.list]
    expect: {perft: {1: 44}}

  - id: perft-opening-depth-2
    rules: [move.list]
    expect: {perft: {2: 1920}}

  - id: perft-opening-depth-3
    rules: [move.list]
    expect: {perft: {3: 79666}}

  - id: perft-opening-depth-4
    rules: [move.list]
    expect: {perft: {4: 3290240}}

  - id: perft-opening-depth-5
    rules: [move.list]
    expect: {perft: {5: 133312995}}

  - id: perft-opening-depth-6
    rules: [move.list]
    expect: {perft: {6: 5392831844}}

  - id: perft-position-2-depth-1
    rules: [move.list]
    position: r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w - - 0 1
    expect: {perft: {1: 38}}

  - id: perft-position-2-depth-2
    rules: [move.list]
    position: r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w - - 0 1
    expect: {perft: {2: 1128}}

  - id: perft-position-2-depth-3
    rules: [move.list]
    position: r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w - - 0 1
    expect: {perft: {3: 43929}}

  - id: perft-position-2-depth-4
    rules: [move.list]
    position: r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w - - 0 1
    expect: {perft: {4: 1339047}}

  - id: perft-position-2-depth-5
    rules: [move.list]
    position: r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w - - 0 1
    expect: {perft: {5: 53112976}}

  - id: perft-position-3-depth-1
    rules: [move.list]
    position: 1cbak4/9/n2a5/2p1p3p/5cp2/2n2N3/6PCP/3AB4/2C6/3A1K1N1 w - - 0 1
    expect: {perft: {1: 7}}

  - id: perft-position-3-depth-2
    rules: [move.list]
    position: 1cbak4/9/n2a5/2p1p3p/5cp2/2n2N3/6PCP/3AB4/2C6/3A1K1N1 w - - 0 1
    expect: {perft: {2: 281}}

  - id: perft-position-3-depth-3
    rules: [move.list]
    position: 1cbak4/9/n2a5/2p1p3p/5cp2/2n2N3/6PCP/3AB4/2C6/3A1K1N1 w - - 0 1
    expect: {perft: {3: 8620}}

  - id: perft-position-3-depth-4
    rules: [move.list]
    position: 1cbak4/9/n2a5/2p1p3p/5cp2/2n2N3/6PCP/3AB4/2C6/3A1K1N1 w - - 0 1
    expect: {perft: {4: 326201}}

  - id: perft-position-3-depth-5
    rules: [move.list]
    position: 1cbak4/9/n2a5/2p1p3p/5cp2/2n2N3/6PCP/3AB4/2C6/3A1K1N1 w - - 0 1
    expect: {perft: {5: 10369923}}

  - id: perft-position-3-depth-6
    rules: [move.list]
    position: 1cbak4/9/n2a5/2p1p3p/5cp2/2n2N3/6PCP/3AB4/2C6/3A1K1N1 w - - 0 1
    expect: {perft: {6: 380156340}}

  - id: perft-position-4-depth-1
    rules: [move.list]
    position: 5a3/3k5/3aR4/9/5r3/5n3/9/3A1A3/5K3/2BC2B2 w - - 0 1
    expect: {perft: {1: 25}}

  - id: perft-position-4-depth-2
    rules: [move.list]
    position: 5a3/3k5/3aR4/9/5r3/5n3/9/3A1A3/5K3/2BC2B2 w - - 0 1
    expect: {perft: {2: 424}}

  - id: perft-position-4-depth-3
    rules: [move.list]
    position: 5a3/3k5/3aR4/9/5r3/5n3/9/3A1A3/5K3/2BC2B2 w - - 0 1
    expect: {perft: {3: 9850}}

  - id: perft-position-4-depth-4
    rules: [move.list]
    position: 5a3/3k5/3aR4/9/5r3/5n3/9/3A1A3/5K3/2BC2B2 w - - 0 1
    expect: {perft: {4: 202884}}

  - id: perft-position-4-depth-5
    rules: [move.list]
    position: 5a3/3k5/3aR4/9/5r3/5n3/9/3A1A3/5K3/2BC2B2 w - - 0 1
    expect: {perft: {5: 4739553}}

  - id: perft-position-4-depth-6
    rules: [move.list]
    position: 5a3/3k5/3aR4/9/5r3/5n3/9/3A1A3/5K3/2BC2B2 w - - 0 1
    expect: {perft: {6: 100055401}}

  - id: perft-position-5-depth-1
    rules: [move.list]
    position: CRN1k1b2/3ca4/4ba3/9/2nr5/9/9/4B4/4A4/4KA3 w - - 0 1
    expect: {perft: {1: 28}}

  - id: perft-position-5-depth-2
    rules: [move.list]
    position: CRN1k1b2/3ca4/4ba3/9/2nr5/9/9/4B4/4A4/4KA3 w - - 0 1
    expect: {perft: {2: 516}}

  - id: perft-position-5-depth-3
    rules: [move.list]
    position: CRN1k1b2/3ca4/4ba3/9/2nr5/9/9/4B4/4A4/4KA3 w - - 0 1
    expect: {perft: {3: 14808}}

  - id: perft-position-5-depth-4
    rules: [move.list]
    position: CRN1k1b2/3ca4/4ba3/9/2nr5/9/9/4B4/4A4/4KA3 w - - 0 1
    expect: {perft: {4: 395483}}

  - id: perft-position-5-depth-5
    rules: [move.list]
    position: CRN1k1b2/3ca4/4ba3/9/2nr5/9/9/4B4/4A4/4KA3 w - - 0 1
    expect: {perft: {5: 11842230}}

  - id: perft-position-6-depth-1
    rules: [move.list]
    position: R1N1k1b2/9/3aba3/9/2nr5/2B6/9/4B4/4A4/4KA3 w - - 0 1
    expect: {perft: {1: 21}}

  - id: perft-position-6-depth-2
    rules: [move.list]
    position: R1N1k1b2/9/3aba3/9/2nr5/2B6/9/4B4/4A4/4KA3 w - - 0 1
    expect: {perft: {2: 364}}

  - id: perft-position-6-depth-3
    rules: [move.list]
    position: R1N1k1b2/9/3aba3/9/2nr5/2B6/9/4B4/4A4/4KA3 w - - 0 1
    expect: {perft: {3: 7626}}

  - id: perft-position-6-depth-4
    rules: [move.list]
    position: R1N1k1b2/9/3aba3/9/2nr5/2B6/9/4B4/4A4/4KA3 w - - 0 1
    expect: {perft: {4: 162837}}

  - id: perft-position-6-depth-5
    rules: [move.list]
    position: R1N1k1b2/9/3aba3/9/2nr5/2B6/9/4B4/4A4/4KA3 w - - 0 1
    expect: {perft: {5: 3500505}}

  - id: perft-position-6-depth-6
    rules: [move.list]
    position: R1N1k1b2/9/3aba3/9/2nr5/2B6/9/4B4/4A4/4KA3 w - - 0 1
    expect: {perft: {6: 81195154}}

  - id: perft-position-7-depth-1
    rules: [move.list]
    position: C1nNk4/9/9/9/9/9/n1pp5/B3C4/9/3A1K3 w - - 0 1
    expect: {perft: {1: 28}}

  - id: perft-position-7-depth-2
    rules: [move.list]
    position: C1nNk4/9/9/9/9/9/n1pp5/B3C4/9/3A1K3 w - - 0 1
    expect: {perft: {2: 222}}

  - id: perft-position-7-depth-3
    rules: [move.list]
    position: C1nNk4/9/9/9/9/9/n1pp5/B3C4/9/3A1K3 w - - 0 1
    expect: {perft: {3: 6241}}

  - id: perft-position-7-depth-4
    rules: [move.list]
    position: C1nNk4/9/9/9/9/9/n1pp5/B3C4/9/3A1K3 w - - 0 1
    expect: {perft: {4: 64971}}

  - id: perft-position-7-depth-5
    rules: [move.list]
    position: C1nNk4/9/9/9/9/9/n1pp5/B3C4/9/3A1K3 w - - 0 1
    expect: {perft: {5: 1914306}}

  - id: perft-position-7-depth-6
    rules: [move.list]
    position: C1nNk4/9/9/9/9/9/n1pp5/B3C4/9/3A1K3 w - - 0 1
    expect: {perft: {6: 23496493}}

  - id: perft-position-8-depth-1
    rules: [move.list]
    position: 4ka3/4a4/9/9/4N4/p8/9/4C3c/7n1/2BK5 w - - 0 1
    expect: {perft: {1: 23}}

  - id: perft-position-8-depth-2
    rules: [move.list]
    position: 4ka3/4a4/9/9/4N4/p8/9/4C3c/7n1/2BK5 w - - 0 1
    expect: {perft: {2: 345}}

  - id: perft-position-8-depth-3
    rules: [move.list]
    position: 4ka3/4a4/9/9/4N4/p8/9/4C3c/7n1/2BK5 w - - 0 1
    expect: {perft: {3: 8124}}

  - id: perft-position-8-depth-4
    rules: [move.list]
    position: 4ka3/4a4/9/9/4N4/p8/9/4C3c/7n1/2BK5 w - - 0 1
    expect: {perft: {4: 149272}}

  - id: perft-position-8-depth-5
    rules: [move.list]
    position: 4ka3/4a4/9/9/4N4/p8/9/4C3c/7n1/2BK5 w - - 0 1
    expect: {perft: {5: 3513104}}

  - id: perft-position-8-depth-6
    rules: [move.list]
    position: 4ka3/4a4/9/9/4N4/p8/9/4C3c/7n1/2BK5 w - - 0 1
    expect: {perft: {6: 71287903}}

  - id: perft-position-9-depth-1
    rules: [move.list]
    position: 2b1ka3/9/b3N4/4n4/9/9/9/4C4/2p6/2BK5 w - - 0 1
    expect: {perft: {1: 21}}

  - id: perft-position-9-depth-2
    rules: [move.list]
    position: 2b1ka3/9/b3N4/4n4/9/9/9/4C4/2p6/2BK5 w - - 0 1
    expect: {perft: {2: 195}}

  - id: perft-position-9-depth-3
    rules: [move.list]
    position: 2b1ka3/9/b3N4/4n4/9/9/9/4C4/2p6/2BK5 w - - 0 1
    expect: {perft: {3: 3883}}

  - id: perft-position-9-depth-4
    rules: [move.list]
    position: 2b1ka3/9/b3N4/4n4/9/9/9/4C4/2p6/2BK5 w - - 0 1
    expect: {perft: {4: 48060}}

  - id: perft-position-9-depth-5
    rules: [move.list]
    position: 2b1ka3/9/b3N4/4n4/9/9/9/4C4/2p6/2BK5 w - - 0 1
    expect: {perft: {5: 933096}}

  - id: perft-position-9-depth-6
    rules: [move.list]
    position: 2b1ka3/9/b3N4/4n4/9/9/9/4C4/2p6/2BK5 w - - 0 1
    expect: {perft: {6: 12250386}}

  - id: perft-position-10-depth-1
    rules: [move.list]
    position: 1C2ka3/9/C1Nab1n2/p3p3p/6p2/9/P3P3P/3AB4/3p2c2/c1BAK4 w - - 0 1
    expect: {perft: {1: 30}}

  - id: perft-position-10-depth-2
    rules: [move.list]
    position: 1C2ka3/9/C1Nab1n2/p3p3p/6p2/9/P3P3P/3AB4/3p2c2/c1BAK4 w - - 0 1
    expect: {perft: {2: 830}}

  - id: perft-position-10-depth-3
    rules: [move.list]
    position: 1C2ka3/9/C1Nab1n2/p3p3p/6p2/9/P3P3P/3AB4/3p2c2/c1BAK4 w - - 0 1
    expect: {perft: {3: 22787}}

  - id: perft-position-10-depth-4
    rules: [move.list]
    position: 1C2ka3/9/C1Nab1n2/p3p3p/6p2/9/P3P3P/3AB4/3p2c2/c1BAK4 w - - 0 1
    expect: {perft: {4: 649866}}

  - id: perft-position-10-depth-5
    rules: [move.list]
    position: 1C2ka3/9/C1Nab1n2/p3p3p/6p2/9/P3P3P/3AB4/3p2c2/c1BAK4 w - - 0 1
    expect: {perft: {5: 17920736}}

  - id: perft-position-11-depth-1
    rules: [move.list]
    position: CnN1k1b2/c3a4/4ba3/9/2nr5/9/9/4C4/4A4/4KA3 w - - 0 1
    expect: {perft: {1: 19}}

  - id: perft-position-11-depth-2
    rules: [move.list]
    position: CnN1k1b2/c3a4/4ba3/9/2nr5/9/9/4C4/4A4/4KA3 w - - 0 1
    expect: {perft: {2: 583}}

  - id: perft-position-11-depth-3
    rules: [move.list]
    position: CnN1k1b2/c3a4/4ba3/9/2nr5/9/9/4C4/4A4/4KA3 w - - 0 1
    expect: {perft: {3: 11714}}

  - id: perft-position-11-depth-4
    rules: [move.list]
    position: CnN1k1b2/c3a4/4ba3/9/2nr5/9/9/4C4/4A4/4KA3 w - - 0 1
    expect: {perft: {4: 376467}}

  - id: perft-position-11-depth-5
    rules: [move.list]
    position: CnN1k1b2/c3a4/4ba3/9/2nr5/9/9/4C4/4A4/4KA3 w - - 0 1
    expect: {perft: {5: 8148177}}
