# The rule book of Xiangqi. Ids are permanent: cases, reports and the reference all cite them.
game: xiangqi
rules:
  - id: board.bounds
    en: A move starts and ends on the board, which has nine files and ten ranks.
    zh: 棋盘有九条直线、十条横线，走子的起点和落点都必须在棋盘之内。

  - id: turn.order
    en: The sides move in turn, either may start, and a move must begin on a point that holds one of the mover's own pieces.
    zh: 双方轮流走棋，任何一方都可先走，每着棋的起点上必须是己方棋子。

  - id: move.own-piece
    en: A piece may not move to a point that holds a piece of its own side.
    zh: 落点上有己方棋子时，不能走到该点。

  - id: move.capture
    en: A piece that moves to a point held by an enemy piece takes that piece off the board and stands in its place.
    zh: 走到对方棋子所在的点即为吃子，被吃的棋子从棋盘上拿掉，由吃子的棋子占据该点。

  - id: move.list
    en: The legal moves are exactly those that no rule refuses, each counted once.
    zh: 凡不违反任何规则的着法都是合法着法，列举时不多、不漏、不重复。

  - id: general.step
    en: A general moves one point along a file or a rank.
    zh: 帅（将）每着只能沿直线或横线走一步。

  - id: general.palace
    en: A general may not leave its own palace.
    zh: 帅（将）不能走出己方九宫。

  - id: general.facing
    en: A move may not leave the two generals on one file with no piece between them.
    zh: 将帅不能照面，即走子后双方将帅不能同在一条直线上而中间无子。

  - id: advisor.step
    en: An advisor moves one point diagonally.
    zh: 仕（士）每着只能沿斜线走一步。

  - id: advisor.palace
    en: An advisor may not leave its own palace.
    zh: 仕（士）不能走出己方九宫。

  - id: elephant.step
    en: An elephant moves exactly two points diagonally.
    zh: 相（象）走“田”字，即每着沿对角方向走两格。

  - id: elephant.river
    en: An elephant may not cross the river.
    zh: 相（象）不能过河。

  - id: elephant.eye
    en: An elephant may not move when the point halfway along its diagonal is occupied.
    zh: “田”字中心有任何一方的棋子时，相（象）不能走过去，俗称“塞象眼”。

  - id: horse.step
    en: A horse moves one point along a file or a rank and then one point diagonally outward.
    zh: 马走“日”字，即先直走或横走一步，再向外斜走一步。

  - id: horse.leg
    en: A horse may not move when the point next to it, along its long side, is occupied.
    zh: 沿“日”字长边方向紧挨着马的点上有任何一方的棋子时，马不能跳过去，俗称“蹩马腿”。

  - id: rook.line
    en: A rook moves any number of points along one file or one rank.
    zh: 车沿直线或横线行走，步数不限。

  - id: rook.path
    en: A rook may not pass over any piece.
    zh: 车不能越子而行。

  - id: cannon.line
    en: A cannon moves any number of points along one file or one rank.
    zh: 炮沿直线或横线行走，步数不限。

  - id: cannon.path
    en: A cannon may move to an empty point only when no piece stands between.
    zh: 炮不吃子时走法与车相同，不能越子而行。

  - id: cannon.screen
    en: A cannon takes an enemy piece only when exactly one piece, of either side, stands between as its screen.
    zh: 炮吃子时，中间必须恰好隔一个棋子作“炮架”，炮架不分敌我。

  - id: pawn.step
    en: A pawn moves one point at a time, and never diagonally.
    zh: 兵（卒）每着只能走一步，不能斜走。

  - id: pawn.river
    en: A pawn may move sideways only after it has crossed the river.
    zh: 兵（卒）过河前只能向前直走，过河后才可以横走。

  - id: pawn.backward
    en: A pawn may never move backward.
    zh: 兵（卒）无论是否过河，都不能后退。

  - id: check.detect
    en: A side is in check when an enemy piece could take its general on the next move.
    zh: 一方的帅（将）受到对方棋子攻击、下一着就可能被吃掉时，即为被“将军”。

  - id: check.exposed
    en: A side that is not in check may not make a move that puts its own general under attack.
    zh: 未被将军的一方，走子后不能使己方帅（将）受到攻击，即不能“送将”。

  - id: check.unanswered
    en: A side in check must make a move after which its general is no longer under attack.
    zh: 被将军的一方必须“应将”，走子后己方帅（将）不能仍受攻击。

  - id: end.general-captured
    en: Where check may be ignored, the side that takes the enemy general wins, and no move may follow.
    zh: 在允许不应将的规则下，吃掉对方帅（将）的一方获胜，此后不能再走棋。

  - id: end.checkmate
    en: A side that is in check and has no legal move is checkmated and loses.
    zh: 被将军而无法应将即为被“将死”，判负。

  - id: end.stalemate
    en: A side that is not in check but has no legal move is stalemated and loses.
    zh: 轮到走棋的一方未被将军却无子可走，即为被“困毙”，判负。

  - id: position.opening
    en: A game begins with each side's back rank holding rook, horse, elephant, advisor, general, advisor, elephant, horse and rook, its cannons two points in front of the horses, and its five pawns on every other file of its fourth rank.
    zh: 开局时，双方底线上依次是车、马、相（象）、仕（士）、帅（将）、仕（士）、相（象）、马、车，炮在马前第二个点上，五个兵（卒）在己方第四条横线上隔线排列。

  - id: position.syntax
    en: A position is written as ten ranks of nine points each, in the pieces' letters and digits for empty points, and then the side to move.
    zh: 局面的写法是十条横线，每条九个点，棋子用字母表示，空点用数字表示，其后写明轮到哪一方走棋。

  - id: position.army
    en: Each side has exactly one general, and no more pieces of any kind than it has in the opening position.
    zh: 每方有且只有一个帅（将），其余各兵种的数量不能多于开局时的数量。

  - id: position.points
    en: Generals, advisors, elephants and pawns stand only on points that they can reach, and no two pawns of a side share a file before the river.
    zh: 帅（将）、仕（士）、相（象）、兵（卒）只能位于各自走得到的点上，同一方未过河的兵（卒）不能有两个同在一条直线上。

  - id: position.facing
    en: Where the generals may not face each other, a position in which they do cannot occur.
    zh: 在禁止将帅照面的规则下，不可能出现将帅照面的局面。

  - id: position.check
    en: Where check must be answered, a position in which the side that is not to move is in check cannot occur.
    zh: 在必须应将的规则下，不可能出现轮到一方走棋而另一方正被将军的局面。

  - id: history.play
    en: A move empties the point it starts from, puts its piece on the point it ends on, passes the turn, and changes nothing else.
    zh: 走一着棋后，起点变空，棋子落到落点，轮到对方走棋，其余一概不变。

  - id: history.refusal
    en: "A refused move changes nothing: every piece stays where it was, and the same side is still to move."
    zh: 被拒绝的着法不改变任何状态：所有棋子留在原处，仍由原来一方走棋。

  - id: history.undo
    en: Taking a move back restores the position before it, with any captured piece and the side to move.
    zh: 悔棋后局面完全恢复到走这着棋之前，被吃的棋子放回原处，仍由原来一方走棋。

  - id: notation.file
    en: A move's text begins with the piece and its file, which each side counts from its own right, Red in Chinese numerals and Black in digits.
    zh: 记谱先写棋子名称和所在纵线；双方各自从右向左数纵线，红方用汉字数字，黑方用阿拉伯数字。

  - id: notation.direction
    en: The text ends with forward, backward or sideways, and then the ranks moved for a move along a file, or else the file that is reached.
    zh: 记谱的后两个字是进、退或平和一个数字：沿纵线直走时记所走的步数，平移和斜走时记到达的纵线。

  - id: notation.tandem
    en: Pieces of one kind on one file are named by their place from the front, and pawns on two such files by their file or an ordinal as well; advisors and elephants keep their file.
    zh: 同一纵线上的同种棋子用前、中、后或序数区分；两条纵线上都有多个兵（卒）时，还须标明纵线或统一编号；仕（士）、相（象）仍记纵线。

  - id: notation.plain
    en: A text that gives only the file of two such pieces is read if just one of them can make the move.
    zh: 同一纵线上有两枚同种棋子而记谱只写了纵线时，只要其中恰有一枚能走这着棋，就按这一枚来读。

  - id: notation.script
    en: A text means the same in simplified or traditional characters, at either width, in either letter case, and with any of the usual symbols for a piece or a direction.
    zh: 无论简体还是繁体、全角还是半角、大写还是小写，也无论棋子和方向用哪一种通行的写法，记谱的含义都相同。

  - id: algebraic.move
    en: An algebraic text gives the piece's letter and the point that it reaches, whose file and rank are counted from Red's side for both players.
    zh: 代数记谱写棋子的字母和落点；落点的纵线和横线，双方都从红方一侧数起。

  - id: algebraic.origin
    en: Where another piece of the same side and kind can legally reach the point too, an algebraic text names the file that the piece leaves.
    zh: 己方另一枚同种棋子也能合法走到落点时，代数记谱须写明起点所在的纵线。

  - id: algebraic.rank
    en: Where that other piece stands on the same file, an algebraic text names the rank instead, for advisors and elephants too; it names both only if neither is enough.
    zh: 这两枚棋子在同一纵线上时，代数记谱改写起点所在的横线，仕（士）、相（象）也不例外；单写纵线或横线都不能区分时，才两者都写。

  - id: algebraic.rival
    en: A piece that is blocked or pinned, or whose move would leave the generals facing, cannot reach the point, so an algebraic text needs no origin on its account.
    zh: 受阻挡、被牵制或走后会使将帅照面的棋子不能走到落点，代数记谱不必因它而写明起点。

  - id: algebraic.pawn
    en: Pawns that can reach one point, from behind or from the side, are told apart by their file; a point alone, with no letter, is the step from behind if there is one.
    zh: 几枚兵（卒）能从后方或侧面走到同一点时，代数记谱用纵线区分；不写字母而只写落点的，优先指从后方直进的那一着。

  - id: repetition.draw
    en: Under tournament rules, the third occurrence of a position ends the game, which is drawn if neither side has checked or chased perpetually since the first, or both have alike. The options repeats and repetition change the count and what is forbidden.
    zh: 按比赛规则，同一局面第三次出现时对局结束；自第一次出现以来，双方都未长将、长捉，或双方犯例相同的，判和。次数和禁止的着法可由选项 repeats、repetition 改变。

  - id: repetition.check
    en: A side that checks with every move of a repetition loses, unless the other side does so too. The option checks-in-a-row can end the game sooner.
    zh: 在循环着法中每一着都将军即为长将，长将方判负；双方都长将的除外。选项 checks-in-a-row 可使对局提前结束。

  - id: repetition.chase
    en: A side that threatens one and the same piece anew with every move of a repetition loses, unless the other side checks perpetually or chases alike.
    zh: 在循环着法中每一着都重新捉同一枚棋子即为长捉，长捉方判负；对方长将或同样长捉的除外。

  - id: end.move-limit
    en: Under tournament rules, 100 plies without a capture draw the game, not counting a side's checks past its tenth or the replies to them. The options move-limit and checks-counted change the numbers.
    zh: 按比赛规则，连续 100 着（50 回合）没有吃子即判和；其中一方第十次以后的将军及对方的应将不计在内。这两个数可由选项 move-limit、checks-counted 改变。

  - id: end.material
    en: Under tournament rules, the game is drawn when neither side has a rook, a horse, a cannon or a pawn.
    zh: 按比赛规则，双方都没有车、马、炮、兵（卒）时判和。
