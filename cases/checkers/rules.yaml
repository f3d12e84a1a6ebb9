# The rule book of Chinese checkers. Ids are permanent: cases, reports and the reference all cite them.
game: checkers
rules:
  - id: board.bounds
    en: A marble starts, lands and ends only in the star's 121 holes, numbered 0 to 120.
    zh: 棋盘是有 121 个棋位的六角星，编号为 0 到 120，起点、途中的落点和终点都必须是棋位。

  - id: turn.order
    en: The players move in the order of their seats, and a move must begin in a hole that holds one of the mover's own marbles.
    zh: 各方按座次轮流走棋，每着棋的起点上必须是己方棋子。

  - id: turn.pass
    en: A player passes when they have no other move, and only then.
    zh: 无子可走时必须停一着，有子可走时不能停着。

  - id: turn.finished
    en: Under finish=all, a player who has finished is passed over, and their marbles stay on the board.
    zh: 采用 finish=all 时，已走完的一方不再轮到走棋，其棋子留在棋盘上。

  - id: move.return
    en: A move must end in another hole than it began in, so a chain of hops that comes back to its start is no move.
    zh: 终点不能就是起点，连跳一圈回到原处不算一着棋。

  - id: move.occupied
    en: A step or a hop lands only in an empty hole.
    zh: 无论平移还是跳跃，都只能落在空位上。

  - id: move.list
    en: The legal moves are exactly those that no rule refuses, each counted once however many paths lead to its end.
    zh: 凡不违反任何规则的着法都是合法着法；起点和终点相同的，不论有几条路线，都只算一着。

  - id: step.adjacent
    en: A step takes a marble to one of the six adjacent holes, in any direction.
    zh: 平移是把棋子移到周围六个相邻棋位之一，方向不限。

  - id: step.alone
    en: "A step is a whole move: it is never joined to another step or to a hop."
    zh: 平移一步就是一着棋，不能连续平移，也不能与跳跃连用。

  - id: hop.line
    en: A hop goes in a straight line, in any of the six directions, and lands as far behind the marble that it crosses as it started before it.
    zh: 跳跃须沿六个方向之一的直线进行，起点和落点到被跳棋子的距离相等。

  - id: hop.over
    en: A hop crosses a marble, of any colour, never an empty hole.
    zh: 跳跃必须越过一枚棋子，颜色不限，不能越过空位。

  - id: hop.adjacent
    en: Unless jumps=long, a hop crosses only an adjacent marble.
    zh: 除非采用 jumps=long，只能跳过紧邻的棋子。

  - id: hop.long
    en: Under jumps=long, a hop may cross a marble at any distance if the rest of its line is empty, and the hole that the moving marble left counts as empty.
    zh: 采用 jumps=long 时，可以隔空跳过任意距离的棋子，但沿线其余棋位必须全空；所走棋子的起点视为空位。

  - id: hop.chain
    en: After a hop the marble may hop again, in any direction and any number of times, and may stop after any hop.
    zh: 跳跃之后可以继续连跳，方向和次数不限，也可以在任何一跳之后停下。

  - id: corner.rest
    en: Under corners=pass, a marble may hop through a corner that is neither its start nor its goal but may not end its move there; by default it may.
    zh: 采用 corners=pass 时，棋子可以途经起始营和目标营以外的营地，但不能停在其中；默认可以停留。

  - id: corner.land
    en: Under corners=closed, a marble may not land in a corner that is neither its start nor its goal, even in passing.
    zh: 采用 corners=closed 时，棋子不能落入起始营和目标营以外的营地，途经也不行。

  - id: corner.unused
    en: Under unused-corners=open, corners=pass and corners=closed apply only to corners that are some player's start or goal.
    zh: 采用 unused-corners=open 时，corners=pass 和 corners=closed 只限制某一方的起始营或目标营，无人使用的营地不受限制。

  - id: corner.fifteen
    en: Under marbles=15, each player has fifteen marbles and every corner has a fifth row. Its two ends also belong to the neighbouring corners, and are open to a player whose start or goal holds them.
    zh: 采用 marbles=15 时，每方有十五枚棋子，每个营地多出第五排。这一排两端的棋位同时属于相邻的营地；只要它在己方的起始营或目标营内，己方就可以使用。

  - id: goal.leave
    en: Under leave-goal=no or leave-goal=never, a marble that is in its goal must end its move there; by default it may leave.
    zh: 采用 leave-goal=no 或 leave-goal=never 时，已进入目标营的棋子，终点必须仍在目标营内；默认可以离开。

  - id: goal.chain
    en: Under leave-goal=never, no hop leads out of the mover's goal, so a chain that begins there or enters it stays there.
    zh: 采用 leave-goal=never 时，任何一跳都不能跳出己方目标营；连跳从目标营内开始或途中进入目标营后，就只能留在营内。

  - id: end.win
    en: A player finishes when their own marbles fill their goal, the opposite corner, and the first to finish wins.
    zh: 己方棋子占满正对面的目标营即为走完，最先走完的一方获胜。

  - id: end.filled
    en: Under win=filled, a player also finishes when their goal is full and holds one of their marbles or more, whoever's move filled it.
    zh: 采用 win=filled 时，只要目标营已满且其中至少有一枚己方棋子，也算走完，不论最后一着是谁走的。

  - id: end.ranks
    en: Under finish=all, play goes on until only one player has not finished, and the players rank in the order in which they finished.
    zh: 采用 finish=all 时，对局进行到只剩一方未走完为止，名次按走完的先后排定。

  - id: end.turn-limit
    en: Under turn-limit=N, a game that is not over after N turns is drawn. Each player's move or pass is one turn.
    zh: 采用 turn-limit=N 时，走满 N 着仍未结束的对局判和。任何一方走一着或停一着，都算一着。

  - id: end.over
    en: Once the game is over, no move is legal, not even a pass.
    zh: 对局结束后不能再走任何着法，也不能停着。

  - id: position.opening
    en: A game begins with each player's marbles filling that player's starting corner, and every other hole empty.
    zh: 开局时，每方的棋子摆满自己的起始营，其余棋位都是空的。

  - id: position.seats
    en: A game has two, three, four or six players. Under marbles=15 no two of them start in neighbouring corners.
    zh: 对局人数为两人、三人、四人或六人；采用 marbles=15 时，任何两方的起始营都不能相邻。

  - id: position.army
    en: Each player has exactly ten marbles, or fifteen under marbles=15, and a corner without a player has none.
    zh: 每方恰有十枚棋子（采用 marbles=15 时为十五枚），无人入座的一方没有棋子。

  - id: position.corner
    en: Under corners=pass or corners=closed, no marble stands in a corner where it may not end a move.
    zh: 采用 corners=pass 或 corners=closed 时，棋子不会出现在它不能停留的营地。

  - id: position.turn
    en: While the game goes on, it is never the turn of a player who has finished.
    zh: 对局进行中，不会轮到已走完的一方走棋。

  - id: history.play
    en: "A move carries one marble from its start to its end, passes the turn, and changes nothing else: no marble is ever captured."
    zh: 走一着棋只是把一枚棋子从起点移到终点，再轮到下一方，其余一概不变，从不吃子。

  - id: history.refusal
    en: "A refused move changes nothing: every marble stays where it was, and the same player is still to move."
    zh: 被拒绝的着法不改变任何状态：所有棋子留在原处，仍由原来一方走棋。

  - id: history.undo
    en: Taking a move back restores the position before it, with the player to move.
    zh: 悔棋后局面完全恢复到走这着棋之前，仍由原来一方走棋。
