"""A table whose causes are bound to facts, so that it can rule on real moves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from generators.errors import GraphError
from generators.language import _
from generators.proof import Assignment
from generators.table import Ruling, Table

Subject = TypeVar("Subject")
Leaf = TypeVar("Leaf")


@dataclass(frozen=True)
class Fact(Generic[Subject]):
    """A `fixed` fact does not depend on where the other pieces stand, so it can be asked early."""

    holds: Callable[[Subject], bool]
    fixed: bool = False


@dataclass(frozen=True, slots=True)
class DecisionNode(Generic[Subject, Leaf]):
    """A decision tree. Every leaf of it is some value that is not a DecisionNode."""

    holds: Callable[[Subject], bool]
    if_true: "DecisionNode[Subject, Leaf] | Leaf"
    if_false: "DecisionNode[Subject, Leaf] | Leaf"


def decide(tree: DecisionNode[Subject, Leaf] | Leaf, subject: Subject) -> Leaf:
    while isinstance(tree, DecisionNode):
        tree = tree.if_true if tree.holds(subject) else tree.if_false
    return tree


class Judge(Generic[Subject]):
    def __init__(self, table: Table, find_fact: Callable[[str], Fact[Subject]]) -> None:
        """`find_fact` raises ValueError for a fact that the game lacks; that is a GraphError."""
        self.table = table
        self.facts: list[Fact[Subject]] = []
        for cause in table.graph.causes:
            try:
                self.facts.append(find_fact(cause.fact))
            except ValueError as error:
                raise GraphError(cause.place, str(error)) from None
        self._tree = self._full_tree(table.rulings, 0)

    def ruling(self, subject: Subject) -> Ruling:
        """Asks every fact that is defined. Raises GraphError if they break a constraint."""
        ruling = decide(self._tree, subject)
        if ruling is None:
            graph = self.table.graph
            cause = _("a constraint of this graph is not true of {subject}").format(subject=subject)
            raise GraphError(graph.constraints[0].place, cause)
        return ruling

    def fixed_values(self, subject: Subject) -> Assignment:
        """The values of the fixed facts, with None for the others."""
        return tuple([fact.holds(subject) if fact.fixed else None for fact in self.facts])

    def pruned_tree(
        self, known: Assignment, answer: Callable[[Ruling], Leaf], otherwise: Leaf
    ) -> DecisionNode[Subject, Leaf] | Leaf:
        """A tree for `answer(ruling)` that asks neither known facts nor those that do not matter.

        It is `otherwise` if the constraints do not allow the known values.
        """
        answers = {
            assignment: answer(ruling)
            for assignment, ruling in self.table.rulings.items()
            if all(a is None or b is None or a == b for a, b in zip(assignment, known, strict=True))
        }
        return self._pruned(answers, 0) if answers else otherwise

    def _full_tree(
        self, rulings: Mapping[Assignment, Ruling], cause: int
    ) -> DecisionNode[Subject, Ruling | None] | Ruling | None:
        if not rulings or cause == len(self.facts):
            return next(iter(rulings.values()), None)
        true, false = _divide(rulings, cause)
        if not true and not false:
            return self._full_tree(rulings, cause + 1)
        branches = (self._full_tree(part, cause + 1) for part in (true, false))
        return DecisionNode(self.facts[cause].holds, *branches)

    def _pruned(
        self, answers: Mapping[Assignment, Leaf], cause: int
    ) -> DecisionNode[Subject, Leaf] | Leaf:
        if len(set(answers.values())) == 1:
            return next(iter(answers.values()))
        true, false = _divide(answers, cause)
        if not true or not false:
            return self._pruned(answers, cause + 1)
        if_true, if_false = self._pruned(true, cause + 1), self._pruned(false, cause + 1)
        return (
            if_true
            if if_true == if_false
            else DecisionNode(self.facts[cause].holds, if_true, if_false)
        )


def _divide(
    leaves: Mapping[Assignment, Leaf], cause: int
) -> tuple[dict[Assignment, Leaf], dict[Assignment, Leaf]]:
    return (
        {key: leaf for key, leaf in leaves.items() if key[cause] is True},
        {key: leaf for key, leaf in leaves.items() if key[cause] is False},
    )
