"""The table and the cases of a user's graph.

The graph is proved over the assignments that real moves have, so it needs no constraint that its
facts imply.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from generators.case import Case, Expected
from generators.errors import GraphError, GraphErrors
from generators.expression import ALWAYS
from generators.game import Sample
from generators.graph import INHERITED, STAY, Graph
from generators.judge import Fact
from generators.language import _
from generators.own.vocabulary import NOT, ShippedVocabulary
from generators.proof import Assignment, Outcome, Values, describe, is_met, outcome_of
from generators.table import Column, Ruling, Table, table_of

# The rule of an assignment for which the graph names none.
_NO_RULE = ""
_MOST_ERRORS_A_LINE = 4
_TAKING_THE_GENERAL = {"destination enemy-general", "takes-general", "profile king-capture"}


class Derivation(NamedTuple):
    """`examples` go by column id. `left_out` has the profiles and options that no case tries."""

    table: Table
    cases: list[Case]
    examples: dict[str, Case]
    left_out: list[str]


def derive(graph: Graph, vocabulary: ShippedVocabulary) -> Derivation:
    """Raises GraphError, with a board, where the graph gives no effect or more than one."""
    effects = [replace(e, rules={**e.rules, _NO_RULE: ALWAYS}) for e in graph.effects]
    graph = replace(graph, effects=tuple(effects))
    facts = [vocabulary.bound(graph.scope, cause.fact) for cause in graph.causes]
    ignored = _ignored_settings(graph, vocabulary.shipped_graph(graph.scope))
    samples: list[tuple[Assignment, Sample]] = []
    left_out: set[str] = set()
    for sample in vocabulary.shipped_game(graph.game).samples(graph.scope, facts):
        if unasked := ignored.intersection(_settings(sample.case)):
            left_out |= unasked
        else:
            samples.append((_assignment(graph, facts, sample.subject), sample))
    table = table_of(graph, _outcomes(graph, samples), first=False)
    pairs = [(_case(graph, table.rulings[key], s.case), s.case) for key, s in samples]
    # A move on which the graph departs from the rules comes first, so the table alone shows it.
    ranked = sorted(pairs, key=lambda pair: _rank(*pair), reverse=True)
    examples = {case.column: case for case, _shipped in ranked}
    columns = [
        replace(column, rule=_stated_rule(column, examples[column.id]))
        for column in _simplified(graph, table.columns)
    ]
    cases = {(c.profile, c.options, c.position, c.history, c.move): c for c, _shipped in pairs}
    table = replace(table, columns=tuple(columns))
    return Derivation(table, [*cases.values()], examples, sorted(left_out))


def _ignored_settings(graph: Graph, shipped: Graph) -> set[str]:
    """The profiles and options that the shipped graph covers and this one does not."""
    own = {cause.fact.removeprefix(NOT) for cause in graph.causes}
    options = {fact.partition("=")[0] for fact in own}
    theirs = {cause.fact for cause in shipped.causes}
    ignored = {f for f in theirs if f.startswith("option ") and f.partition("=")[0] not in options}
    if graph.scope == "across":
        knows_capture = any(fact.startswith(("profile ", "option ")) for fact in own)
    else:
        knows_capture = graph.effects[-1].name == "E4" or not own.isdisjoint(_TAKING_THE_GENERAL)
    return ignored if knows_capture else ignored | {"profile king-capture"}


def _settings(case: Case) -> list[str]:
    return [f"profile {case.profile}", *(f"option {name}={value}" for name, value in case.options)]


def _assignment(graph: Graph, facts: Sequence[Fact[Any]], subject: object) -> Assignment:
    values: Values = {}
    for cause, fact in zip(graph.causes, facts, strict=True):
        values[cause.name] = None if cause.undefined_when.holds(values) else fact.holds(subject)
    return tuple(values.values())


def _outcomes(
    graph: Graph, samples: Iterable[tuple[Assignment, Sample]]
) -> dict[Assignment, Outcome]:
    simplest = {k: s.case for k, s in sorted(samples, key=lambda pair: -pair[1].case.pieces)}
    outcomes: dict[Assignment, Outcome] = {}
    errors: list[GraphError] = []
    for assignment, case in sorted(simplest.items(), key=lambda pair: pair[1].pieces):
        values = dict(zip((cause.name for cause in graph.causes), assignment, strict=True))
        broken = _("this constraint is not true when {values}").format(values=describe(values))
        faults = [GraphError(c.place, broken) for c in graph.constraints if not is_met(c, values)]
        try:
            outcomes[assignment] = outcome_of(graph, values)
        except GraphError as error:
            faults.append(error)
        for fault in faults:
            if sum(error.place == fault.place for error in errors) < _MOST_ERRORS_A_LINE:
                cause = _("{cause}, as for {move} in {position}").format(
                    cause=fault.cause,
                    move=f"{case.history} {case.move}".strip(),
                    position=case.position,
                )
                errors.append(GraphError(fault.place, cause))
    if errors:
        raise GraphErrors(errors)
    return outcomes


def _case(graph: Graph, ruling: Ruling, shipped: Case) -> Case:
    """The shipped case's question with the graph's answer.

    A reason is expected only where the graph names one rule, and the move breaks only one.
    """
    rules = tuple(rule for rule in ruling.rules if rule != _NO_RULE)
    expect: dict[str, Expected] = {"effect": ruling.effect}
    if INHERITED in rules:
        rules = ()
    if ruling.effect == STAY and len(rules) == 1 and not shipped.breaks_several_rules:
        expect["reason"] = rules[0]
    if ruling.effect == shipped.expect["effect"] and "position" in shipped.expect:
        expect["position"] = shipped.expect["position"]
    return replace(
        shipped,
        topic=graph.topic,
        rules=rules or shipped.rules,
        expect=expect,
        column=ruling.column,
    )


def _rank(case: Case, shipped: Case) -> tuple[object, ...]:
    agrees = all(shipped.expect.get(key) == value for key, value in case.expect.items())
    plainness = case.options, case.profile, case.pieces, " b" in case.position
    return agrees, shipped.breaks_several_rules, "reason" not in case.expect, *plainness


def _stated_rule(column: Column, example: Case) -> str:
    """A table expects the rule of a refusal as its reason, so the example must have that reason."""
    is_stated = column.effect != STAY or "reason" in example.expect
    return column.rule if is_stated else _NO_RULE


def _simplified(graph: Graph, columns: Sequence[Column]) -> list[Column]:
    """Once a false cause has refused a move, the later causes are shown as `-`."""
    names = [cause.name for cause in graph.causes]
    result = list(columns)
    for index, column in enumerate(columns):
        others = [other.values for other in result if other.id != column.id]
        for count in range(1, len(names)) if column.effect == STAY else ():
            if all(_differ(column.values, other, names[:count]) for other in others):
                if column.values[names[count - 1]] is False:
                    values = column.values | dict.fromkeys(names[count:])
                    result[index] = replace(column, values=values)
                break
    return result


def _differ(
    one: Mapping[str, bool | None], other: Mapping[str, bool | None], names: Sequence[str]
) -> bool:
    return any({one[name], other[name]} == {True, False} for name in names)
