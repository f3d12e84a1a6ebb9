"""Reads graph.yaml."""

import graphlib
import re
from collections.abc import Collection
from pathlib import Path

from generators import expression
from generators.expression import ALWAYS, NEVER, Expression
from generators.graph import EFFECTS, INHERITED, Cause, Constraint, Effect, Graph, Node, Split
from generators.language import N_, _
from generators.yaml_file import Entry, read_yaml

# The proof visits every assignment, so its time doubles with each cause.
MAX_CAUSES = 16

_NO_CAUSE = N_("'{name}' is not a cause of this graph")
_NO_EARLIER_CAUSE = N_("'{name}' is not an earlier cause of this graph")
_NO_NODE = N_("'{name}' is not a node of this graph")
_NO_CAUSE_OR_NODE = N_("'{name}' is not a cause or node of this graph")
_NO_EFFECT = N_("'{name}' is not an effect of this graph")


def read_graph(path: Path) -> Graph:
    """Raises GraphError unless the file is well formed. Facts are the game's to check."""
    top = read_yaml(path)
    fields = top.fields(
        ["game", "scope", "title", "causes", "effects"], ["nodes", "constraints", "split"]
    )
    causes = _causes(fields["causes"])
    cause_names = [cause.name for cause in causes]
    nodes = _nodes(fields["nodes"], cause_names) if "nodes" in fields else ()
    node_names = [node.name for node in nodes]
    effects = _effects(fields["effects"], cause_names + node_names)
    effect_names = [effect.name for effect in effects]
    constraints = fields["constraints"].items() if "constraints" in fields else []
    return Graph(
        game=fields["game"].text(),
        scope=fields["scope"].text(),
        title=fields["title"].text(),
        causes=causes,
        nodes=nodes,
        constraints=tuple(_constraint(each, cause_names, effect_names) for each in constraints),
        effects=effects,
        split=_split(fields["split"], node_names) if "split" in fields else None,
        place=fields["scope"].place,
    )


def _causes(entry: Entry) -> tuple[Cause, ...]:
    pairs = entry.pairs()
    if not 1 <= len(pairs) <= MAX_CAUSES:
        cause = _("{count} causes: a graph has from 1 to {most}")
        raise entry.error(cause.format(count=len(pairs), most=MAX_CAUSES))
    causes: dict[str, Cause] = {}
    for name, value in pairs.items():
        _require_form(value, name, r"C[0-9]+", _("a cause's name is C and a number"))
        fields = value.fields(["fact", "text"], ["undefined when"])
        undefined = NEVER
        if "undefined when" in fields:
            undefined = _condition(fields["undefined when"], causes, _NO_EARLIER_CAUSE)
        fact = fields["fact"]
        causes[name] = Cause(name, fact.text(), fields["text"].text(), undefined, fact.place)
    return tuple(causes.values())


def _nodes(entry: Entry, causes: list[str]) -> tuple[Node, ...]:
    pairs = entry.pairs()
    nodes = {}
    for name, value in pairs.items():
        _require_form(value, name, r"N[0-9]+", _("a node's name is N and a number"))
        nodes[name] = Node(name, _condition(value, [*causes, *pairs]), value.place)
    needs = {name: [n for n in node.when.names() if n in nodes] for name, node in nodes.items()}
    try:
        return tuple(nodes[name] for name in graphlib.TopologicalSorter(needs).static_order())
    except graphlib.CycleError as error:
        cycle = error.args[1]
        cause = _("the nodes form a cycle: {cycle}").format(cycle=" -> ".join(cycle))
        raise pairs[cycle[0]].error(cause) from None


def _effects(entry: Entry, names: list[str]) -> tuple[Effect, ...]:
    effects = []
    for name, value in sorted(entry.fields([], list(EFFECTS)).items()):
        fields = value.fields(["when", "rules"])
        when = _condition(fields["when"], names)
        effects.append(Effect(name, when, _rules(fields["rules"], names), value.place))
    if not effects:
        raise entry.error(_("a graph needs an effect"))
    return tuple(effects)


def _rules(entry: Entry, names: list[str]) -> dict[str, Expression]:
    if entry.is_map():
        rules = {rule: _condition(value, names) for rule, value in entry.pairs().items()}
    else:
        rules = {item.text(): ALWAYS for item in entry.items()}
    for rule in rules:
        _require_form(entry, rule, rf"{INHERITED}|[a-z-]+\.[a-z0-9-]+", _("a rule is FAMILY.NAME"))
    return rules


def _constraint(entry: Entry, causes: list[str], effects: list[str]) -> Constraint:
    fields = entry.fields([], ["E", "I", "O", "R", "M"])
    if len(fields) != 1:
        raise entry.error(_("a constraint is one of E, I, O, R and M, with a list"))
    [(kind, value)] = fields.items()
    names = tuple(item.text() for item in value.items())
    if len(set(names)) < max(2, len(names)):
        raise value.error(_("a constraint needs two or more names, each once"))
    known, message = (effects, _NO_EFFECT) if kind == "M" else (causes, _NO_CAUSE)
    _require_known(value, names, known, message)
    return Constraint(kind, names, value.place)


def _split(entry: Entry, nodes: list[str]) -> Split:
    fields = entry.fields(["at", "before", "after"])
    node, before, after = (fields[key].text() for key in ("at", "before", "after"))
    _require_known(fields["at"], [node], nodes, _NO_NODE)
    for name in before, after:
        _require_form(entry, name, r"[a-z][a-z0-9-]*", _("a table's name is a word in lower case"))
    if before == after:
        raise entry.error(_("the two tables need different names"))
    return Split(node, before, after, entry.place)


def _condition(
    entry: Entry, known: Collection[str], message: str = _NO_CAUSE_OR_NODE
) -> Expression:
    try:
        condition = expression.parse(entry.text())
    except ValueError as error:
        raise entry.error(str(error)) from None
    _require_known(entry, list(condition.names()), known, message)
    return condition


def _require_known(
    entry: Entry, names: Collection[str], known: Collection[str], message: str
) -> None:
    for name in names:
        if name not in known:
            raise entry.error(_(message).format(name=name))


def _require_form(entry: Entry, name: str, pattern: str, advice: str) -> None:
    if not re.fullmatch(pattern, name):
        raise entry.error(_("bad name '{name}': {advice}").format(name=name, advice=advice))
