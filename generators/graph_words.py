"""The other words that a graph's file may have for its keys and effects."""

import re

from generators.spelling import folded

KEYS = {
    "game": "棋种 游戏 棋类",
    "scope": "棋子 范围 主题 piece topic",
    "title": "标题 名称 题目 name",
    "causes": "原因 因 输入 输入条件 条件 条件桩 cause conditions inputs",
    "nodes": "中间节点 中间结点 节点 结点 中间结果 中间状态 node intermediate intermediate-nodes",
    "constraints": "约束 约束条件 constraint",
    "effects": "结果 果 输出 动作 动作桩 效果 effect results outputs actions",
    "split": "拆分 分表",
    "fact": "事实",
    "text": "说明 描述 文字 含义 内容 description about label",
    "undefined when": "无意义条件 无定义条件 不适用条件",
    "listed": "排列",
    "when": "条件 当 表达式 逻辑 if condition",
    "rules": "规则 rule",
    "effect": "效果 结果 动作",
    "at": "节点 结点",
    "before": "前表",
    "after": "后表",
    "E": "异 互斥 exclusive",
    "I": "或 包含 inclusive",
    "O": "唯一 one",
    "R": "要求 requires",
    "M": "屏蔽 强制 masks",
}

OTHERWISE = ("otherwise", "else", "否则", "其他", "其它", "其余", "其他情况", "其余情况")

# The first that is found decides, so that "moves and captures" is a capture.
_NO_CAPTURE = r"[不未无没]有?(吃|除去)|(without|no|not)a?captur"
_EFFECTS = {
    "E1": r"不[能可得予]?以?[移走动]|非法|不合法|无效|原地|禁止|stay|illegal|invalid|refuse|reject"
    r"|(not|no|nt)move",
    "E4": r"胜|赢|吃掉?(对方)?老?[将帅]|win|(captures?|takes?)(the)?(enemy)?(general|king)",
    "E3": r"吃|除去|captur|take",
    "E2": r"移|走|move",
}


def spellings(key: str) -> list[str]:
    return [key, *KEYS[key].split()]


def effect_in_words(text: str) -> str | None:
    """Which of E1 to E4 the words describe."""
    words = re.sub(_NO_CAPTURE, "", folded(text))
    return next((name for name, pattern in _EFFECTS.items() if re.search(pattern, words)), None)


def effect_by_number(name: str) -> str | None:
    """The textbook numbers the four effects from 21."""
    match = re.fullmatch(r"(?:e2?|2|结果2?)([1-4])", folded(name))
    return f"E{match[1]}" if match else None
