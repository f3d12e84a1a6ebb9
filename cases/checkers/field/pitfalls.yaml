# Places where programs go wrong, or differ without saying so.
game: checkers
cases:
  - id: lifted-marble-is-not-crossed
    rules: [hop.long]
    about: The marble on 3 cannot reach 14 by hopping over the hole that it has left.
    options: {jumps: long}
    position: ./.4/14./..../............./............/.........../........../........./.........1/4........11/444......111/4444......111/..../.../../. 14 1
    move: 3-14
    expect: {effect: stay}

  - id: lifted-marble-blocks-no-line
    rules: [hop.long]
    about: The way from 60 to 79 passes through 60, which is empty once the marble has left it.
    options: {jumps: long}
    position: ./../.../4.../......4..4444/..........44/..........4/.....4..../....1..../........../.........../............/............./.111/111/11/1 14 1
    move: 60-79
    expect: {effect: move}

  - id: lifted-marble-is-not-crossed-from-afar
    rules: [hop.long]
    about: The only way from 60 to 106 would be over the hole that the marble has left.
    options: {jumps: long}
    position: ./../.../4.../......4..4444/..........44/..........4/.....4..../....1..../........../.........../............/............./.111/111/11/1 14 1
    move: 60-106
    expect: {effect: stay}

  - id: walled-in-at-home-passes
    rules: [turn.pass]
    about: Marbles on 14 to 18 and 26 to 31 leave corner 1 no step and no hop.
    position: 1/11/111/1111/....33333..../...555555.../.........../........../........./........../..........3/5.........33/555........33/..../.../../. 135 1
    move: pass
    expect: {effect: move, position: 1/11/111/1111/....33333..../...555555.../.........../........../........./........../..........3/5.........33/555........33/..../.../../. 135 3}

  - id: walled-in-at-home-lists-the-pass
    rules: [move.list, turn.pass]
    about: Having no move does not end the game.
    position: 1/11/111/1111/....33333..../...555555.../.........../........../........./........../..........3/5.........33/555........33/..../.../../. 135 1
    expect: {moves: pass, result: ongoing}

  - id: cooperative-game-is-won-at-ply-34
    rules: [end.win]
    about: Corner 1 builds ladders for corner 4. OpenSpiel and cheech allow every move.
    history: >-
      4-17 116-105 3-18 114-92 9-29 115-81 0-41 113-70 41-51 81-0 5-106 120-5 8-28 117-3 18-81 105-4
      51-61 92-69 29-41 111-113 1-92 69-1 92-105 70-9 6-14 112-6 106-117 119-8 7-16 9-7 2-27 113-2
      117-116
    move: 118-9
    expect: {effect: win, reason: end.win}

  - id: cooperative-game-goes-on-at-ply-28
    rules: [end.filled]
    about: The goal of corner 4 is full, but not all its marbles are that player's.
    history: >-
      4-17 116-105 3-18 114-92 9-29 115-81 0-41 113-70 41-51 81-0 5-106 120-5 8-28 117-3 18-81 105-4
      51-61 92-69 29-41 111-113 1-92 69-1 92-105 70-9 6-14 112-6 106-117
    move: 119-8
    expect: {effect: move, result: ongoing}

  - id: cooperative-game-is-filled-at-ply-28
    rules: [end.filled]
    about: Under win=filled the same move ends the game.
    options: {win: filled}
    history: >-
      4-17 116-105 3-18 114-92 9-29 115-81 0-41 113-70 41-51 81-0 5-106 120-5 8-28 117-3 18-81 105-4
      51-61 92-69 29-41 111-113 1-92 69-1 92-105 70-9 6-14 112-6 106-117
    move: 119-8
    expect: {effect: win, reason: end.filled}

  - id: turn-limit-is-not-reached-before-a-move
    rules: [end.turn-limit]
    about: No turn has been played, so even the lowest limit leaves the game open.
    options: {turn-limit: 1}
    expect: {result: ongoing}
