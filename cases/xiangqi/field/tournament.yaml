# Each case shows a fault in repetition or draws that a published Xiangqi program has or had.
game: xiangqi
profile: tournament
cases:
  - id: perpetual-check-loses
    rules: [repetition.check]
    position: 3k5/8R/9/9/9/9/9/9/9/4K4 w
    history: i8i9 d9d8 i9i8 d8d9 i8i9 d9d8 i9i8 d8d9
    expect: {result: black, reason: repetition.check}
    depends: {repeats: loop 1-4, repetition=draw: draw repetition.draw}

  - id: perpetual-chase-of-an-unprotected-cannon-loses
    rules: [repetition.chase]
    position: 3k5/9/c8/9/9/9/9/9/9/1R2K4 w
    history: b0a0 a7b7 a0b0 b7a7 b0a0 a7b7 a0b0 b7a7
    expect: {result: black, reason: repetition.chase}
    depends: {repeats: loop 1-4, repetition=check: draw repetition.draw, repetition=draw: draw repetition.draw}

  - id: fifty-quiet-plies-are-not-fifty-moves
    rules: [end.move-limit]
    position: 3k5/9/9/9/9/9/9/r8/9/4K3R w - - 50 80
    expect: {result: ongoing}

  - id: lone-horse-is-enough-to-play-on
    rules: [end.material]
    position: 3k5/9/9/9/9/9/9/9/9/1N2K4 w
    expect: {result: ongoing}
