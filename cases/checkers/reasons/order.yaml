# Moves from the opening that break two rules. The reason is the first in the order of
# docs/checkers.md.
game: checkers
cases:
  - id: reason-board-before-turn
    rules: [board.bounds, turn.order]
    about: The marble is the other player's, and there is no hole 121.
    move: 111-121
    expect: {effect: stay, reason: board.bounds}

  - id: reason-turn-before-shape
    rules: [turn.order, move.return]
    about: The marble is the other player's, and it goes nowhere.
    move: 111-111
    expect: {effect: stay, reason: turn.order}

  - id: reason-step-before-line
    rules: [step.alone, hop.line]
    about: The first link is three holes long, and the second is a step.
    move: 7-39-40
    expect: {effect: stay, reason: step.alone}

  - id: reason-shape-before-area
    rules: [hop.line, corner.land]
    about: The move is bent, and it ends in a closed corner.
    options: {corners: closed}
    move: 6-13
    expect: {effect: stay, reason: hop.line}

  - id: reason-shape-before-obstacle
    rules: [step.alone, move.occupied]
    about: A step to 15 and a hop over 7 would end on the marble in 4.
    move: 6-4
    expect: {effect: stay, reason: step.alone}

  - id: reason-closed-corner-before-obstacle
    rules: [corner.land, hop.chain]
    about: No chain leads to 12, which is in a closed corner.
    options: {corners: closed}
    move: 3-12
    expect: {effect: stay, reason: corner.land}

  - id: reason-resting-before-obstacle
    rules: [corner.rest, hop.chain]
    about: No chain leads to 12, where the marble may not rest.
    options: {corners: pass}
    move: 3-12
    expect: {effect: stay, reason: corner.rest}

  - id: reason-crossing-before-length
    rules: [hop.over, hop.adjacent]
    about: The hop is long, and there is no marble on 28 to cross.
    move: 6-51
    expect: {effect: stay, reason: hop.over}

  - id: reason-first-hop-before-second
    rules: [move.occupied, hop.over]
    about: The first hop lands on a marble, and the second crosses none.
    move: 1-6-26
    expect: {effect: stay, reason: move.occupied}
