"""Conditions such as `C1 and not (C2 or N11)`."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from generators.language import _


@dataclass(frozen=True)
class Expression:
    """A name, or `and`, `or` or `not` over operands."""

    word: str
    operands: tuple["Expression", ...] = ()

    def holds(self, values: Mapping[str, bool | None]) -> bool:
        """An undefined cause, None, counts as false."""
        match self.word:
            case "and":
                return all(operand.holds(values) for operand in self.operands)
            case "or":
                return any(operand.holds(values) for operand in self.operands)
            case "not":
                return not self.operands[0].holds(values)
        return bool(values[self.word])

    def names(self) -> Iterator[str]:
        if self.word not in ("and", "or", "not"):
            yield self.word
        for operand in self.operands:
            yield from operand.names()

    def with_names_replaced(self, meanings: Mapping[str, "Expression"]) -> "Expression":
        operands = tuple(operand.with_names_replaced(meanings) for operand in self.operands)
        return meanings.get(self.word) or Expression(self.word, operands)

    def __str__(self) -> str:
        parts = [f"({each})" if len(each.operands) > 1 else str(each) for each in self.operands]
        if self.word == "not":
            return f"not {parts[0]}"
        return f" {self.word} ".join(parts) if parts else self.word


ALWAYS = Expression("and")
NEVER = Expression("or")


_OPERATORS = {
    "and": "and && & ∧ 并且 而且 与 且 和",
    "or": "or || | ∨ 或者 或",
    "not": "not ! ~ ¬ 非 不是 不",
    "(": "( 【 [",
    ")": ") 】 ]",
}
_BY_SPELLING = {word: operator for operator, words in _OPERATORS.items() for word in words.split()}
_MAX_TOKENS = 400


def any_of(conditions: Sequence[Expression]) -> Expression:
    return conditions[0] if len(conditions) == 1 else Expression("or", tuple(conditions))


def plain(text: str) -> str:
    """With full-width letters, digits and brackets in their ASCII forms."""
    return unicodedata.normalize("NFKC", text)


def is_name(text: str) -> bool:
    return bool(re.fullmatch(r"\w[\w -]*", text)) and text.lower() not in _BY_SPELLING


def parse(text: str, names: Collection[str] = ()) -> Expression:
    """Raises ValueError. Chinese has no spaces, so the `names` are looked for before operators."""
    if text in ("always", "总是"):
        return ALWAYS
    tokens = [*_tokens(plain(text), names)][::-1]
    try:
        if len(tokens) <= _MAX_TOKENS:
            condition = _joined(tokens, "or")
            if not tokens:
                return condition
    except (IndexError, ValueError, RecursionError):
        pass
    raise ValueError(
        _("cannot read '{text}': use names, and, or, not and brackets").format(text=text)
    )


def _tokens(text: str, names: Collection[str]) -> Iterator[str]:
    """The longest reading wins, so that a misspelt name stays whole."""
    known = {name.lower(): name for name in names} | {name: name for name in names} | _BY_SPELLING
    unknown = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_-]*|(?:(?![与且和或]|并且|而且)[^\W_A-Za-z])+|.")
    while text := text.lstrip():
        fits = [w for w in known if w and text[: len(w)].lower() == w.lower()]
        word = max(fits, key=lambda w: (len(w), text.startswith(w)), default="")
        other = unknown.findall(text)[0]
        is_chinese_operator = word in _BY_SPELLING and not word.isascii()
        if len(word) >= len(other) or is_chinese_operator:
            yield known[word]
        else:
            yield (word := other)
        text = text[len(word) :]


def _joined(tokens: list[str], word: str) -> Expression:
    """Takes operands joined by `or` or `and` from the end of the reversed tokens."""
    operands = []
    while True:
        operands.append(_joined(tokens, "and") if word == "or" else _operand(tokens))
        if tokens[-1:] != [word]:
            return Expression(word, tuple(operands)) if len(operands) > 1 else operands[0]
        tokens.pop()


def _operand(tokens: list[str]) -> Expression:
    token = tokens.pop()
    if token == "not":
        return Expression("not", (_operand(tokens),))
    if token == "(":
        inner = _joined(tokens, "or")
        if tokens.pop() == ")":
            return inner
    if not is_name(token):
        raise ValueError
    return Expression(token)
