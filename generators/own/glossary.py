"""The names that people give to games, scopes and facts. Both languages are read at all times."""

from typing import NamedTuple

GAME_NAMES = {
    "xiangqi": "象棋 中国象棋 chinese-chess",
    "checkers": "跳棋 中国跳棋 chinese-checkers",
}

PIECE_NAMES = {
    "general": "帅 将 帥 將 将帅 帅将 老将 king",
    "advisor": "仕 士 仕士 士仕 guard adviser",
    "elephant": "相 象 相象 象相 bishop minister",
    "horse": "马 馬 傌 走马 knight",
    "rook": "车 車 俥 chariot",
    "cannon": "炮 砲 包",
    "pawn": "兵 卒 兵卒 soldier",
}

SCOPE_NAMES = {
    "xiangqi": {
        **PIECE_NAMES,
        "across": "将军 全局 check",
        "algebraic": "代数记谱",
        "threat": "捉子 捉",
        "repetition": "循环 重复局面",
    },
    "checkers": {
        "step": "平移",
        "hop": "跳跃 单跳 jump",
        "chain": "连跳",
        "corner": "营地",
        "turn": "轮次 回合",
        "win": "胜负 获胜",
    },
}

# Words that mean the same within a fact's name, after `folded`. They are replaced in this order.
SYNONYMS = (
    ("馬", "马"),
    ("砲", "炮"),
    ("目标位置|目标点|目的地|目的点|落子点|终点", "落点"),
    ("起始位置|起始点|出发点", "起点"),
    ("自己一?方|自己|本方|我方|友方", "己方"),
    ("敌方|对手", "对方"),
    ("将帅|帅将|将或帅|将/帅|帅/将|主帅|(?<=对方)的?[将帅](?!军)", "老将"),
    ("[绊别憋拌撇]", "蹩"),
    ("马脚", "马腿"),
    ("相眼|象心|田心", "象眼"),
    ("堵", "塞"),
    ("炮台|炮架子", "炮架"),
    ("九宫格", "九宫"),
    ("没有|没", "无"),
    ("恰好|正好|刚好|有且[仅只]|只|仅", "恰"),
    ("棋子", "子"),
    ("之间|路径上|路径中|途中", "中间"),
    ("结点", "节点"),
    ("位于", "在"),
    ("(?<=棋盘)(范围内|之内|内|里)|(?<=九宫)(之内|内|中|里)", "上"),
    ("(?<=落点)[处上]|(?<=起点)[处上]|(?<=马腿)[处上]|(?<=象眼)[处上]|的|(?<=字)[形型]", ""),
    ("(?<=点)(不?)[是有]", r"\1为"),
    ("[格]$", "步"),
    ("(?<=起点)和|(?<=落点)和", "与"),
    ("起点与落点", "落点与起点"),
    ("落点与起点中间|两点中间", "中间"),
    ("[零〇]", "0"),
    ("一", "1"),
    ("[两二]", "2"),
    *zip("三四五六七八九", "3456789", strict=True),
)


class Term(NamedTuple):
    """A fact, what it means in each language, and its other names, which | divides.

    The meanings are names too. `opposites` name its negation. N stands for a digit, and KINDS
    for kinds of piece. A fact that has no meanings here takes them from the shipped graphs.
    """

    fact: str
    english: str = ""
    chinese: str = ""
    names: str = ""
    opposites: str = ""


_RULES_IN_FORCE = (
    Term("profile standard", "The profile is standard", "采用标准规则", "标准规则"),
    Term("profile king-capture", "The general may be taken", "采用吃将规则", "允许吃将"),
    Term("option facing=ignored", "The generals may face", "允许将帅照面"),
    Term("option facing=forbidden", "The generals may not face", "禁止将帅照面"),
    Term("option facing=capture", "A general may take the one it faces", "允许飞将"),
)

PIECE_TERMS = (
    Term(
        "destination-on-board",
        "The destination is on the board",
        "落点在棋盘上",
        "在棋盘上|on board|on the board",
        "落点在棋盘外|出界|越界|落点出界|落点越界|off board|off the board",
    ),
    Term(
        "straight",
        "The move is along a file or rank",
        "落点与起点在同一直线上",
        "直线|走直线|沿直线移动|直线移动|同一直线|在同一直线上|落点与起点在同一条直线上|"
        "落点与起点在一条直线上|落点与起点同行或同列|同行或同列|straight line",
    ),
    Term("diagonal", "The move is along a diagonal", "落点与起点在同一斜线上", "斜线|走斜线|斜走"),
    Term("same-file", "The move is along a file", "落点与起点在同一纵线上", "同一纵线|同列|竖走"),
    Term("same-rank", "The move is along a rank", "落点与起点在同一横线上", "同一横线|同行|横走"),
    Term(
        "shape 1x2",
        "The move is one by two points",
        "落点与起点构成日字",
        "日字|走日|走日字|马走日|构成日字|L shape",
    ),
    Term(
        "shape 2x2",
        "The move is two points diagonally",
        "落点与起点构成田字",
        "田字|走田|走田字|象走田|相走田|构成田字",
    ),
    Term("shape 1x1", "The move is one point diagonally", "斜走一步", "斜行一步|沿斜线走一步"),
    Term(
        "shape 0x1",
        "The move is one point along a line",
        "直走一步",
        "直行一步|沿直线走一步|横竖走一步",
    ),
    Term("shape NxN", "The move is N by N points, either way round", "走NxN的形状"),
    Term("forward N", "The move is N points forward", "向前N步", "前进N步|向前走N步"),
    Term("backward N", "The move is N points back", "后退N步", "向后N步|向后走N步"),
    Term("sideways N", "The move is N points sideways", "横走N步", "平移N步|横移N步|左右走N步"),
    Term(
        "leg-empty",
        "The leg is empty",
        "马腿无棋子",
        "马腿为空|马腿空|落点方向的邻近交叉点无棋子|leg free",
        "蹩马腿|马腿有棋子|马腿被蹩|被蹩马腿|蹩腿|马腿被堵|leg blocked|the leg is blocked",
    ),
    Term(
        "eye-empty",
        "The eye is empty",
        "象眼无棋子",
        "象眼为空|象眼空|田字中心无棋子",
        "塞象眼|象眼有棋子|象眼被塞|eye blocked|the eye is blocked",
    ),
    Term(
        "between 0",
        "No piece stands between",
        "中间无棋子",
        "无炮架|无阻挡|中间无阻挡|中间无炮架|no screen|path clear|the path is clear",
        "中间有棋子|有阻挡|path blocked",
    ),
    Term(
        "between 1",
        "Exactly one piece stands between",
        "中间恰有一个棋子",
        "炮架|有炮架|隔一子|隔一个棋子|screen|one screen",
    ),
    Term(
        "between N",
        "Exactly N pieces stand between",
        "中间恰有N个棋子",
        "中间有N个棋子|中间隔N个棋子|中间恰隔N个棋子|N个炮架|有N个炮架|恰有N个炮架|"
        "中间有N个炮架|中间恰有N个炮架|N screens",
    ),
    Term(
        "between at-least 2",
        "Two or more pieces stand between",
        "中间有多个棋子",
        "多个炮架|有多个炮架|中间有多个炮架|two or more screens",
    ),
    Term(
        "between at-least N",
        "At least N pieces stand between",
        "中间至少有N个棋子",
        "中间有N个以上棋子|中间有N个及以上棋子|中间有N个或以上棋子|有N个以上炮架|有N个及以上炮架",
    ),
    Term(
        "destination empty",
        "No piece stands on the destination",
        "落点处无棋子",
        "落点为空|落点空|落点是空位|empty",
        "落点处有棋子|destination occupied",
    ),
    Term(
        "destination own",
        "An own piece stands there",
        "落点处为己方棋子",
        "己方棋子|落点为己方|own piece",
    ),
    Term(
        "destination enemy",
        "An enemy other than the general stands there",
        "落点处为对方棋子（非老将）",
        "对方棋子|落点为对方|落点处为对方其他棋子|落点处为对方普通棋子|落点处为对方非老将|落点处为对方非老将棋子|"
        "enemy|enemy piece|an enemy piece stands there",
    ),
    Term(
        "destination enemy-general",
        "The enemy general stands there",
        "落点处为对方老将",
        "对方老将|落点处为老将|enemy general|enemy king",
    ),
    Term(
        "destination any-enemy",
        "Any enemy stands there, even the general",
        "落点处为对方棋子（含老将）",
        "落点处为对方任意棋子",
    ),
    Term("origin-in-palace", "The origin is in its own palace", "起点在己方九宫内", "起点在九宫内"),
    Term(
        "destination-in-palace",
        "The destination is in its own palace",
        "落点在己方九宫内",
        "落点在九宫内|在九宫内|in palace",
        "出九宫|落点在九宫外",
    ),
    Term(
        "origin-across-river",
        "The origin is across the river",
        "起点在河对岸",
        "兵已过河|卒已过河|起点已过河",
    ),
    Term(
        "destination-across-river",
        "The destination is across the river",
        "落点在河对岸",
        "落点过河|落点已过河",
        "落点在己方一侧|落点在己方半场",
    ),
    *_RULES_IN_FORCE,
)

# A pawn has crossed before its move, and an elephant would cross by it.
TERMS_OF_ONE_PIECE = {
    "pawn": [Term("origin-across-river", names="过河|已过河|已经过河|兵过河|卒过河")],
    "elephant": [Term("destination-across-river", names="过河|象过河|相过河")],
}

_MARBLE_OPTIONS = (
    Term("option corners=open", "Other corners are open", "别家的营地可以停留"),
    Term("option corners=pass", "Other corners may only be passed through", "别家的营地只能途经"),
    Term("option corners=closed", "Other corners are closed", "别家的营地不能进入"),
    Term("option jumps=adjacent", "A hop crosses an adjacent marble only", "只许邻子跳"),
    Term("option jumps=long", "Long jumps are allowed", "允许隔空跳", "允许长跳"),
    Term("option win=own", "The goal must hold own marbles only", "须全是己方棋子才获胜"),
    Term("option win=filled", "A full goal is enough", "占满即可"),
    Term("option leave-goal=yes", "A marble may leave its goal", "可以离开目标营"),
    Term("option leave-goal=no", "A marble may not leave its goal", "不能离开目标营"),
    Term("option leave-goal=never", "No hop may leave the goal", "途中也不能跳出目标营"),
    Term("option marbles=10", "Each player has ten marbles", "每方十枚棋子"),
    Term("option marbles=15", "Each player has fifteen marbles", "每方十五枚棋子"),
    Term(
        "option unused-corners=same",
        "Unused corners are like the others",
        "无人使用的营地同样受限制",
    ),
    Term("option unused-corners=open", "Unused corners are open", "无人使用的营地不受限制"),
    Term("option turn-limit=none", "There is no limit on turns", "不限着数"),
    Term("option finish=first", "The first to finish ends the game", "一方走完即结束"),
    Term("option finish=all", "Play goes on for every rank", "走出全部名次"),
)

# Those of the other scopes, each of which takes the ones that it has. With the wording of the
# shipped graphs, these name every fact.
OTHER_TERMS = (
    *_RULES_IN_FORCE,
    Term("facing-after", names="将帅照面|将帅对脸|白脸将"),
    Term("attacked-after", names="送将"),
    Term("gives-check", names="将军"),
    Term("takes-piece", names="吃子"),
    Term("attacker KINDS", "The attacker is one of KINDS", "攻击子是KINDS"),
    Term("victim KINDS", "The victim is one of KINDS", "受攻击的是KINDS"),
    Term("pair KINDS on KINDS", "One of KINDS attacks one of KINDS", "KINDS攻击KINDS"),
    Term("remains KINDS", "One of KINDS remains", "盘上还有KINDS"),
    Term("option repetition=asian", "Perpetual check and chase are forbidden", "禁止长将和长捉"),
    Term("distance 1", "The two holes are adjacent", "终点与起点相邻", "相邻"),
    Term("distance N", "The holes are N steps apart, from 1 to 4", "终点与起点相距N步"),
    Term("destination-empty", names="落点为空|落点无棋子", opposites="落点有棋子"),
    Term("middle-occupied", names="中间有棋子|有跳板", opposites="中间无棋子"),
    *_MARBLE_OPTIONS,
)
