# Every case here expects what the rules do not say, each in another way. All must fail.
cases:
  - {id: allowed, rules: [horse.leg], move: b0c2, expect: {effect: stay, reason: horse.leg}}
  - {id: refused, rules: [horse.step], move: b0d1, expect: {effect: move}}
  - {id: no-capture, rules: [move.capture], move: b0c2, expect: {effect: capture}}
  - {id: capture, rules: [move.capture], move: b2b9, expect: {effect: move}}
  - {id: no-win, rules: [end.checkmate], move: b0c2, expect: {effect: win}}
  - {id: win, position: 3k5/9/8R/9/9/9/9/9/9/4K4 w, move: i7i8, expect: {effect: move}}
  - {id: refusal-reason, move: b0d1, expect: {reason: horse.step}}
  - {id: end-reason, position: 3k5/8R/9/9/9/9/9/9/9/4K4 b, expect: {reason: end.checkmate}}
  - {id: no-end, expect: {reason: end.checkmate}}
  - {id: invalidity-reason, position: 9/9/9/9/9/9/9/9/9/4K4 w, expect: {reason: position.check}}
  - {id: position, history: b0c2, expect: {position: start}}
  - {id: turn, position: 4k4/9/9/9/9/9/9/9/9/3K5 w, expect: {position: 4k4/9/9/9/9/9/9/9/9/3K5 b}}
  - {id: moves, position: 4k4/9/9/9/9/9/9/9/9/3K5 w, expect: {moves: d0e0}}
  - {id: check, expect: {check: yes}}
  - {id: result, expect: {result: draw}}
  - {id: valid, expect: {valid: no}}
  - {id: perft, expect: {perft: {1: 44, 2: 1921}}}
  - {id: undo, history: b0c2 b9c7, expect: {undo: {1: start}}}
  - {id: history, history: b0c2 b9b7, expect: {check: no}}
  - id: second-profile
    profile: [standard, king-capture]
    position: 4k4/9/9/9/9/9/9/9/9/3K5 w
    expect: {moves: d0d1}
