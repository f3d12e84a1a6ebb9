"""Draws a graph with Graphviz: causes on the left, effects on the right."""

import hashlib
import html
import re
import subprocess
import textwrap
from collections.abc import Iterator, Mapping

from generators.errors import GeneratorError
from generators.expression import NEVER, Expression
from generators.graph import EFFECT_TEXTS, Cause, Constraint, Effect, Graph
from generators.language import _

_LEGEND = (
    "A red line that ends in a ring negates. E: at most one. I: at least one. O: exactly one. "
    "R: requires. M: masks."
)
_DASHED = "style=dashed, color=gray45, fontcolor=gray30"


def dot_source(graph: Graph) -> str:
    boxes = {cause.name: _cause(graph, cause) for cause in graph.causes}
    boxes |= {effect.name: _effect(effect) for effect in graph.effects}
    head = [
        f"digraph {_quoted(graph.topic)} {{",
        'graph [rankdir=LR, ranksep=0.8, nodesep=0.2, pad=0.2, labelloc=t, fontname="sans-serif"]',
        f"label=<{html.escape(graph.title)}<br/>{_small(_LEGEND)}<br/> >",
    ]
    return _source(graph, head, boxes)


def narrow_dot_source(graph: Graph, texts: Mapping[str, str]) -> str:
    """For a printed page: no title, legend or notes, and these texts for the causes and effects."""
    boxes, headings = {}, {effect.name: effect.label for effect in graph.effects}
    for name, text in texts.items():
        lines = textwrap.wrap(text, 34 if text.isascii() else 16)
        heading = f"<b>{html.escape(headings.get(name, name))}</b>"
        label = "<br/>".join([heading, *(html.escape(line) for line in lines if line != name)])
        boxes[name] = f'{_id(name)} [shape=box, width=2.0, margin="0.15,0.05", label=<{label}>]'
    head = ["digraph {", "graph [rankdir=LR, ranksep=0.45, nodesep=0.18, pad=0.1]"]
    return _source(graph, head, boxes)


def _source(graph: Graph, head: list[str], boxes: Mapping[str, str]) -> str:
    lines = [
        *head,
        'node [fontname="sans-serif", fontsize=11, style=filled, fillcolor=white]',
        'edge [fontname="sans-serif", fontsize=11, arrowsize=0.7]',
        *(boxes[cause.name] for cause in graph.causes),
        _same_rank([cause.name for cause in graph.causes]),
    ]
    for node in graph.nodes:
        label = f"{node.name}\\n{node.when.word}" if len(node.when.operands) > 1 else node.name
        lines.append(f'{_id(node.name)} [shape=circle, margin=0.02, label="{label}"]')
        lines += _inputs(node.name, node.when)
    for effect in graph.effects:
        lines += [boxes[effect.name], *_wire(effect.when, effect.name, f"{effect.name}_gate")]
    lines.append(_same_rank([effect.name for effect in graph.effects]))
    for number, constraint in enumerate(graph.constraints):
        lines += _constraint(f"constraint{number}", constraint)
    return "\n".join([*lines, "}\n"])


def stamp(source: str) -> str:
    """The comment that ties an SVG to its source, whichever Graphviz laid it out."""
    return f"<!-- source sha256 {hashlib.sha256(source.encode()).hexdigest()} -->\n"


def render(source: str) -> str:
    """The SVG, ending in the stamp."""
    try:
        run = subprocess.run(["dot", "-Tsvg"], input=source.encode(), capture_output=True)
    except FileNotFoundError:
        raise GeneratorError(_("cannot draw the graphs: Graphviz's dot is not installed")) from None
    if run.returncode != 0:
        output = run.stderr.decode(errors="replace").strip()
        raise GeneratorError(_("dot failed: {output}").format(output=output))
    return run.stdout.decode() + stamp(source)


def _cause(graph: Graph, cause: Cause) -> str:
    notes = [] if cause.undefined_when == NEVER else [f"undefined when {cause.undefined_when}"]
    conditions = [node.when for node in graph.nodes] + [effect.when for effect in graph.effects]
    if not any(cause.name in condition.names() for condition in conditions):
        notes.append("named by the rules only")
    return _box(cause.name, cause.name, cause.text, notes, "aliceblue")


def _effect(effect: Effect) -> str:
    notes = [f"{rule}: {when}" if [*when.names()] else rule for rule, when in effect.rules.items()]
    return _box(effect.name, effect.label, EFFECT_TEXTS[effect.name], notes, "lightyellow")


def _box(name: str, heading: str, text: str, notes: list[str], colour: str) -> str:
    """The Chinese and the English of a text get a line each."""
    first, *rest = re.split(r"(?<=[^\x00-\x7f]) (?=[A-Z])", html.escape(text), maxsplit=1)
    lines = [f"{heading}  {first}", *rest, *map(_small, notes)]
    label = "".join(f'{line}<br align="left"/>' for line in lines)
    shape = 'shape=box, width=4.0, margin="0.15,0.06"'
    return f"{_id(name)} [{shape}, fillcolor={colour}, label=<{label}>]"


def _id(name: str) -> str:
    return name if re.fullmatch(r"[CNE][0-9]+(_[a-z0-9_]+)?", name) else _quoted(name)


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["\\]', "_", text) + '"'


def _small(text: str) -> str:
    return f'<font point-size="9" color="gray30">{html.escape(text)}</font>'


def _same_rank(names: list[str]) -> str:
    return f"{{rank=same; edge [style=invis]; {' -> '.join(map(_id, names))}}}"


def _inputs(gate: str, condition: Expression) -> Iterator[str]:
    operands = condition.operands if len(condition.operands) > 1 else (condition,)
    for number, operand in enumerate(operands):
        yield from _wire(operand, gate, f"{gate}_{number}")


def _wire(condition: Expression, target: str, gate: str) -> Iterator[str]:
    """Leads a condition into the target, through a new gate if it is more than a name."""
    negated = False
    while condition.word == "not":
        condition, negated = condition.operands[0], not negated
    style = " [color=firebrick, arrowhead=odot, arrowsize=1]" if negated else ""
    if condition.operands:
        yield f'{_id(gate)} [shape=circle, width=0.4, fixedsize=true, label="{condition.word}"]'
        yield from _inputs(gate, condition)
        yield f"{_id(gate)} -> {_id(target)}{style}"
    else:
        yield from (f"{_id(name)}:e -> {_id(target)}{style}" for name in condition.names())


def _constraint(name: str, constraint: Constraint) -> Iterator[str]:
    yield f'{name} [shape=plaintext, width=0.3, label="{constraint.kind}"]'
    for index, member in enumerate(map(_id, constraint.names)):
        is_target = constraint.kind in "RM" and index > 0
        if constraint.kind == "M":
            yield f"{member}:e -> {name} [{_DASHED}, dir={'back' if is_target else 'none'}]"
        else:
            yield f"{name} -> {member}:w [{_DASHED}, dir={'forward' if is_target else 'none'}]"
