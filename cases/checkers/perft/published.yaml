# The number of legal move sequences of each length from the openings for two, three, four and six
# players. Under the default rules the counts are those of OpenSpiel or cheech, and of an independent
# program. Under an option they are that program's, and at depth 3 also cheech's or marble-lantern's.
# Each depth is a case of its own, so that a run can skip the deep ones alone.
game: checkers
cases:
  - id: perft-seats-14-depth-1
    rules: [move.list]
    expect: {perft: {1: 14}}

  - id: perft-seats-14-depth-2
    rules: [move.list]
    expect: {perft: {2: 196}}

  - id: perft-seats-14-depth-3
    rules: [move.list]
    about: Counting paths instead of destinations gives 4,928.
    expect: {perft: {3: 4760}}

  - id: perft-seats-14-depth-4
    rules: [move.list]
    expect: {perft: {4: 115600}}

  - id: perft-seats-14-depth-5
    rules: [move.list]
    expect: {perft: {5: 3188520}}

  - id: perft-seats-14-depth-6
    rules: [move.list]
    expect: {perft: {6: 87946884}}

  - id: perft-seats-14-depth-7
    rules: [move.list]
    expect: {perft: {7: 2774031156}}

  - id: perft-seats-135-depth-1
    rules: [move.list]
    position: 1/11/111/1111/............./............/.........../........../........./5........3/55.......33/555......333/5555.....3333/..../.../../. 135 1
    expect: {perft: {1: 14}}

  - id: perft-seats-135-depth-2
    rules: [move.list]
    position: 1/11/111/1111/............./............/.........../........../........./5........3/55.......33/555......333/5555.....3333/..../.../../. 135 1
    expect: {perft: {2: 196}}

  - id: perft-seats-135-depth-3
    rules: [move.list]
    position: 1/11/111/1111/............./............/.........../........../........./5........3/55.......33/555......333/5555.....3333/..../.../../. 135 1
    expect: {perft: {3: 2744}}

  - id: perft-seats-135-depth-4
    rules: [move.list]
    position: 1/11/111/1111/............./............/.........../........../........./5........3/55.......33/555......333/5555.....3333/..../.../../. 135 1
    expect: {perft: {4: 66640}}

  - id: perft-seats-135-depth-5
    rules: [move.list]
    position: 1/11/111/1111/............./............/.........../........../........./5........3/55.......33/555......333/5555.....3333/..../.../../. 135 1
    expect: {perft: {5: 1618400}}

  - id: perft-seats-135-depth-6
    rules: [move.list]
    position: 1/11/111/1111/............./............/.........../........../........./5........3/55.......33/555......333/5555.....3333/..../.../../. 135 1
    expect: {perft: {6: 39304000}}

  - id: perft-seats-135-depth-7
    rules: [move.list]
    position: 1/11/111/1111/............./............/.........../........../........./5........3/55.......33/555......333/5555.....3333/..../.../../. 135 1
    expect: {perft: {7: 1084110400}}

  - id: perft-seats-1245-depth-1
    rules: [move.list]
    position: 1/11/111/1111/.........2222/.........222/.........22/.........2/........./5........./55........./555........./5555........./4444/444/44/4 1245 1
    expect: {perft: {1: 14}}

  - id: perft-seats-1245-depth-2
    rules: [move.list]
    position: 1/11/111/1111/.........2222/.........222/.........22/.........2/........./5........./55........./555........./5555........./4444/444/44/4 1245 1
    expect: {perft: {2: 199}}

  - id: perft-seats-1245-depth-3
    rules: [move.list]
    position: 1/11/111/1111/.........2222/.........222/.........22/.........2/........./5........./55........./555........./5555........./4444/444/44/4 1245 1
    expect: {perft: {3: 2786}}

  - id: perft-seats-1245-depth-4
    rules: [move.list]
    position: 1/11/111/1111/.........2222/.........222/.........22/.........2/........./5........./55........./555........./5555........./4444/444/44/4 1245 1
    expect: {perft: {4: 39601}}

  - id: perft-seats-1245-depth-5
    rules: [move.list]
    position: 1/11/111/1111/.........2222/.........222/.........22/.........2/........./5........./55........./555........./5555........./4444/444/44/4 1245 1
    expect: {perft: {5: 958384}}

  - id: perft-seats-1245-depth-6
    rules: [move.list]
    position: 1/11/111/1111/.........2222/.........222/.........22/.........2/........./5........./55........./555........./5555........./4444/444/44/4 1245 1
    expect: {perft: {6: 23511253}}

  - id: perft-seats-1245-depth-7
    rules: [move.list]
    position: 1/11/111/1111/.........2222/.........222/.........22/.........2/........./5........./55........./555........./5555........./4444/444/44/4 1245 1
    expect: {perft: {7: 568995952}}

  - id: perft-seats-123456-depth-1
    rules: [move.list]
    position: 1/11/111/1111/6666.....2222/666......222/66.......22/6........2/........./5........3/55.......33/555......333/5555.....3333/4444/444/44/4 123456 1
    expect: {perft: {1: 14}}

  - id: perft-seats-123456-depth-2
    rules: [move.list]
    position: 1/11/111/1111/6666.....2222/666......222/66.......22/6........2/........./5........3/55.......33/555......333/5555.....3333/4444/444/44/4 123456 1
    expect: {perft: {2: 199}}

  - id: perft-seats-123456-depth-3
    rules: [move.list]
    position: 1/11/111/1111/6666.....2222/666......222/66.......22/6........2/........./5........3/55.......33/555......333/5555.....3333/4444/444/44/4 123456 1
    expect: {perft: {3: 2828}}

  - id: perft-seats-123456-depth-4
    rules: [move.list]
    position: 1/11/111/1111/6666.....2222/666......222/66.......22/6........2/........./5........3/55.......33/555......333/5555.....3333/4444/444/44/4 123456 1
    expect: {perft: {4: 40189}}

  - id: perft-seats-123456-depth-5
    rules: [move.list]
    position: 1/11/111/1111/6666.....2222/666......222/66.......22/6........2/........./5........3/55.......33/555......333/5555.....3333/4444/444/44/4 123456 1
    expect: {perft: {5: 571130}}

  - id: perft-seats-123456-depth-6
    rules: [move.list]
    position: 1/11/111/1111/6666.....2222/666......222/66.......22/6........2/........./5........3/55.......33/555......333/5555.....3333/4444/444/44/4 123456 1
    expect: {perft: {6: 8236954}}

  - id: perft-seats-123456-depth-7
    rules: [move.list]
    position: 1/11/111/1111/6666.....2222/666......222/66.......22/6........2/........./5........3/55.......33/555......333/5555.....3333/4444/444/44/4 123456 1
    expect: {perft: {7: 198781520}}

  - id: perft-seats-14-closed-depth-3
    rules: [move.list]
    options: {corners: closed}
    expect: {perft: {3: 4648}}

  - id: perft-seats-14-closed-depth-4
    rules: [move.list]
    options: {corners: closed}
    expect: {perft: {4: 110224}}

  - id: perft-seats-14-long-depth-3
    rules: [move.list]
    options: {jumps: long}
    expect: {perft: {3: 5348}}

  - id: perft-seats-14-long-depth-4
    rules: [move.list]
    options: {jumps: long}
    expect: {perft: {4: 145924}}

  - id: perft-seats-14-closed-long-depth-3
    rules: [move.list]
    options: {corners: closed, jumps: long}
    expect: {perft: {3: 4872}}

  - id: perft-seats-14-closed-long-depth-4
    rules: [move.list]
    options: {corners: closed, jumps: long}
    expect: {perft: {4: 121104}}
