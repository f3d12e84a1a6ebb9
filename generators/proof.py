"""Proves a graph complete and free of conflicts, by visiting every assignment of its causes."""

from collections.abc import Iterator
from typing import NamedTuple

from generators.errors import GraphError
from generators.graph import ALL_EFFECTS, Constraint, Effect, Graph
from generators.language import _

# A value per cause, in the graph's order. None is undefined.
Assignment = tuple[bool | None, ...]
Values = dict[str, bool | None]


class Outcome(NamedTuple):
    """What a graph says of one assignment: its effect, every rule that holds, each node."""

    effect: str
    rules: tuple[str, ...]
    nodes: tuple[bool, ...]

    @property
    def decision(self) -> tuple[str, str]:
        """What the assignments of one column have in common."""
        return self.effect, self.rules[0]


def prove(graph: Graph) -> dict[Assignment, Outcome]:
    """The outcome of each assignment that the constraints allow.

    Raises GraphError, with the assignment, where there is no effect, more than one, or no rule.
    """
    outcomes = {
        tuple(values.values()): outcome_of(graph, values)
        for values in _assignments(graph, {})
        if all(is_met(constraint, values) for constraint in graph.constraints)
    }
    if not outcomes:
        raise GraphError(graph.constraints[0].place, _("the constraints allow no assignment"))
    return outcomes


def _assignments(graph: Graph, chosen: Values) -> Iterator[Values]:
    if len(chosen) == len(graph.causes):
        yield chosen
        return
    cause = graph.causes[len(chosen)]
    is_undefined = cause.undefined_when.holds(chosen)
    for value in (None,) if is_undefined else (True, False):
        yield from _assignments(graph, {**chosen, cause.name: value})


def is_met(constraint: Constraint, values: Values) -> bool:
    """A constraint binds only where all its causes are defined. M binds no cause."""
    members = [values.get(name) for name in constraint.names]
    if None in members:
        return True
    true = members.count(True)
    return {
        "E": true <= 1,
        "I": true >= 1,
        "O": true == 1,
        "R": not members[0] or all(members),
    }[constraint.kind]


def outcome_of(graph: Graph, causes: Values) -> Outcome:
    values = dict(causes)
    for node in graph.nodes:
        values[node.name] = node.when.holds(values)
    effects = _unmasked(graph, [each for each in graph.effects if each.when.holds(values)])
    if not effects:
        cause = _("the graph is incomplete: no effect when {values}")
        raise GraphError(graph.effects[0].place, cause.format(values=describe(causes)))
    if len(effects) > 1:
        cause = _("{first} and {second} conflict when {values}").format(
            first=effects[0].label, second=effects[1].label, values=describe(causes)
        )
        raise GraphError(effects[1].place, cause)
    [effect] = effects
    rules = tuple(rule for rule, when in effect.rules.items() if when.holds(values))
    if not rules:
        cause = _("{effect} has no rule when {values}")
        raise GraphError(effect.place, cause.format(effect=effect.label, values=describe(causes)))
    nodes = tuple(bool(values[node.name]) for node in graph.nodes)
    return Outcome(ALL_EFFECTS[effect.name], rules, nodes)


def _unmasked(graph: Graph, effects: list[Effect]) -> list[Effect]:
    active = {effect.name for effect in effects}
    masks = [each for each in graph.constraints if each.kind == "M" and each.names[0] in active]
    masked = {name for mask in masks for name in mask.names[1:]}
    return [effect for effect in effects if effect.name not in masked]


def describe(causes: Values) -> str:
    return " ".join(f"{name}={int(value)}" for name, value in causes.items() if value is not None)
