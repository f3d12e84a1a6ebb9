"""Conditions such as `C1 and not (C2 or N11)`."""

import ast
from collections.abc import Iterator, Mapping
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

    def __str__(self) -> str:
        parts = [f"({each})" if len(each.operands) > 1 else str(each) for each in self.operands]
        if self.word == "not":
            return f"not {parts[0]}"
        return f" {self.word} ".join(parts) if parts else self.word


ALWAYS = Expression("and")
NEVER = Expression("or")


def parse(text: str) -> Expression:
    """Raises ValueError. The grammar is a subset of Python's; nothing is executed."""
    if text == "always":
        return ALWAYS
    try:
        return _convert(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        cause = _("cannot read '{text}': use names, and, or, not and brackets")
        raise ValueError(cause.format(text=text)) from None


def _convert(node: ast.expr) -> Expression:
    match node:
        case ast.Name(id=name):
            return Expression(name)
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return Expression("not", (_convert(operand),))
        case ast.BoolOp(op=operator, values=operands):
            word = "and" if isinstance(operator, ast.And) else "or"
            return Expression(word, tuple(map(_convert, operands)))
    raise ValueError
