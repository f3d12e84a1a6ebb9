"""Reads a graph's file, and reports all its faults at once."""

import graphlib
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from generators import expression
from generators.errors import GraphError, GraphErrors
from generators.expression import ALWAYS, NEVER, Expression, any_of
from generators.graph import (
    ALL_EFFECTS,
    EFFECTS,
    INHERITED,
    WORD_EFFECTS,
    Cause,
    Constraint,
    Effect,
    Graph,
    Node,
    Split,
)
from generators.graph_words import OTHERWISE, effect_by_number, effect_in_words, spellings
from generators.language import N_, _
from generators.spelling import folded, nearest, with_advice
from generators.yaml_file import Entry, read_yaml

# The proof visits every assignment, so its time doubles with each cause.
MAX_CAUSES = 16

_NO_CAUSE = N_("'{name}' is not a cause of this graph")
_NO_EARLIER_CAUSE = N_("'{name}' is not an earlier cause of this graph")
_NO_NODE = N_("'{name}' is not a node of this graph")
_NO_CAUSE_OR_NODE = N_("'{name}' is not a cause or node of this graph")
_NO_EFFECT = N_("'{name}' is not an effect of this graph")

_TOP_KEYS = ("game", "scope", "title", "causes", "effects", "nodes", "constraints", "split")
_Fields = dict[str, Entry]


class Vocabulary(Protocol):
    """What a user's words stand for. Each method raises ValueError, with the nearest name."""

    def game(self, word: str) -> str: ...

    def scope(self, word: str) -> tuple[str, str]:
        """The game and the scope."""

    def scope_within(self, texts: Sequence[str]) -> tuple[str, str]:
        """The same, from the first text that names exactly one scope."""

    def fact(self, scope: str, words: str) -> str: ...

    def check_rule(self, game: str, rule: str) -> None: ...


def read_graph(path: Path, vocabulary: Vocabulary | None = None) -> Graph:
    """Raises GraphError unless the file is well formed.

    With a vocabulary this is a user's own graph, in which most keys are optional and names are
    free. Without one it is a graph of the suite, whose scope and facts are the game's to check.
    """
    return _Reader(vocabulary).read(read_yaml(path, as_typed=vocabulary is not None))


class _Reader:
    """A part that is at fault is noted and replaced, so that the rest can still be checked."""

    def __init__(self, vocabulary: Vocabulary | None) -> None:
        self._vocabulary = vocabulary
        self._errors: list[GraphError] = []
        self._game = self._scope = ""
        self._names: list[str] = []

    def read(self, top: Entry) -> Graph:
        required = ["causes", "effects"] if self._vocabulary else _TOP_KEYS[:5]
        fields = self._fields(top, _TOP_KEYS, required)
        title = self._text(fields.get("title"))
        self._read_scope(top, fields, title)
        parts = [self._named(fields.get(key)) for key in ("causes", "nodes", "effects")]
        for part in parts:
            for name, entry in part.items():
                self._declare(name, entry)
        cause_entries, node_entries, effect_entries = parts
        if "causes" in fields and not 1 <= len(cause_entries) <= MAX_CAUSES:
            cause = _("{count} causes: a graph has from 1 to {most}")
            self._note(fields["causes"], cause.format(count=len(cause_entries), most=MAX_CAUSES))
        if "effects" in fields and not effect_entries:
            self._note(fields["effects"], _("a graph needs an effect"))
        if not cause_entries:
            raise GraphErrors(self._errors)
        inputs = [*cause_entries, *node_entries]
        effects = self._effects(effect_entries, inputs)
        graph = Graph(
            game=self._game,
            scope=self._scope,
            title=title or top.place.path.stem,
            causes=tuple(self._causes(cause_entries)),
            nodes=self._nodes(node_entries, inputs),
            constraints=tuple(self._constraints(fields, cause_entries, effect_entries, effects)),
            effects=_merged(effects.values()),
            split=self._split(fields["split"], node_entries) if "split" in fields else None,
            place=fields.get("scope", top).place,
        )
        if self._errors:
            raise GraphErrors(self._errors)
        return graph

    def _read_scope(self, top: Entry, fields: _Fields, title: str) -> None:
        game, scope = self._text(fields.get("game")), self._text(fields.get("scope"))
        if not self._vocabulary:
            self._game, self._scope = game, scope
            return
        with self._noting(fields.get("scope", top)):
            path = top.place.path.resolve()
            self._game, self._scope = (
                self._vocabulary.scope(scope)
                if scope
                else self._vocabulary.scope_within([title, path.stem, path.parent.name])
            )
        with self._noting(fields.get("game", top)):
            if game and self._game not in (self._vocabulary.game(game), ""):
                cause = _("'{scope}' is not a piece or topic of {game}")
                raise ValueError(cause.format(scope=scope or self._scope, game=game))

    def _declare(self, name: str, entry: Entry) -> None:
        if name in self._names:
            self._note(entry, _("'{name}' names two things in this graph").format(name=name))
        elif not expression.is_name(name):
            advice = _("a name is a word or a number, other than and, or and not")
            self._note(entry, _("bad name '{name}': {advice}").format(name=name, advice=advice))
        self._names.append(name)

    def _causes(self, entries: _Fields) -> Iterator[Cause]:
        earlier: list[str] = []
        for name, entry in entries.items():
            keys = ("fact", "text", "undefined when", "listed")
            if self._vocabulary:
                fields = self._fields(entry, keys) if entry.is_map() else {"text": entry}
            else:
                self._require_form(entry, name, r"C[0-9]+", _("a cause's name is C and a number"))
                fields = self._fields(entry, keys, keys[:2])
            source = fields.get("fact") or fields.get("text") or entry
            fact = words = name if source.is_blank() or not fields else self._text(source)
            if self._vocabulary and self._scope and words:
                with self._noting(source):
                    fact = self._vocabulary.fact(self._scope, words)
            text = self._text(fields.get("text")) if "fact" in fields else ""
            undefined = NEVER
            if "undefined when" in fields:
                undefined = self._condition(fields["undefined when"], earlier, _NO_EARLIER_CAUSE)
            if "listed" in fields and self._text(fields["listed"]) != "last":
                self._note(fields["listed"], _("'listed' can only be 'last'"))
            yield Cause(name, fact, text or words, undefined, source.place, "listed" in fields)
            earlier.append(name)

    def _nodes(self, entries: _Fields, inputs: list[str]) -> tuple[Node, ...]:
        nodes = {}
        for name, entry in entries.items():
            if not self._vocabulary:
                self._require_form(entry, name, r"N[0-9]+", _("a node's name is N and a number"))
            fields = self._when_fields(entry, ["when", "text"])
            nodes[name] = Node(name, self._condition(fields.get("when"), inputs), entry.place)
        order = self._in_order({name: node.when for name, node in nodes.items()}, entries)
        return tuple(nodes[name] for name in order)

    def _effects(self, entries: _Fields, inputs: list[str]) -> dict[str, Effect]:
        """By the names that the file gives them. An effect's condition may name other effects."""
        effects, conditions = {}, {}
        known = WORD_EFFECTS if entries.keys() <= WORD_EFFECTS.keys() else EFFECTS
        for name, entry in entries.items():
            keys = ["when", "rules", "text", "effect"]
            fields = self._when_fields(entry, keys, () if self._vocabulary else ["rules"])
            when = fields.get("when")
            if when and when.is_text() and folded(when.text()) in OTHERWISE:
                others = [Expression(other) for other in entries if other != name]
                conditions[name] = Expression("not", (any_of(others),))
            else:
                conditions[name] = self._condition(when, [*inputs, *entries])
            rules = self._rules(fields["rules"], inputs) if "rules" in fields else {}
            if kind := self._effect_kind(name, entry, fields, known):
                effects[name] = Effect(kind, NEVER, rules, entry.place, name)
        for name in self._in_order(conditions, entries):
            conditions[name] = conditions[name].with_names_replaced(conditions)
        return {name: replace(effect, when=conditions[name]) for name, effect in effects.items()}

    def _effect_kind(
        self, name: str, entry: Entry, fields: _Fields, known: Collection[str]
    ) -> str | None:
        """Words count before a number, since people number their effects in any order."""
        if not self._vocabulary:
            if name not in known:
                self._note(entry, with_advice(_("unknown key '{key}'").format(key=name), "", known))
            return name
        stated = self._text(fields.get("effect"))
        texts = [stated] if stated else [self._text(fields.get("text")), name]
        kind = next(filter(None, map(effect_in_words, texts)), effect_by_number(texts[-1]))
        if kind is None:
            cause = _("cannot tell which effect '{name}' is; say stay, move, capture or win")
            self._note(fields.get("effect", entry), cause.format(name=stated or name))
        return kind

    def _rules(self, entry: Entry, inputs: list[str]) -> dict[str, Expression]:
        rules = {}
        with self._noting(entry):
            if entry.is_map():
                for rule, value in entry.pairs(self._errors).items():
                    rules[rule] = self._condition(value, inputs)
                    self._check_rule(value, rule)
            elif not entry.is_blank():
                for item in [entry] if entry.is_text() else entry.items():
                    rules[item.text()] = ALWAYS
                    self._check_rule(item, item.text())
        return rules

    def _check_rule(self, entry: Entry, rule: str) -> None:
        if not self._vocabulary:
            form = rf"{INHERITED}|[a-z-]+\.[a-z0-9-]+"
            self._require_form(entry, rule, form, _("a rule is FAMILY.NAME"))
        elif self._game and rule != INHERITED:
            with self._noting(entry):
                self._vocabulary.check_rule(self._game, rule)

    def _constraints(
        self, top: _Fields, causes: _Fields, labels: _Fields, effects: Mapping[str, Effect]
    ) -> Iterator[Constraint]:
        listing = top.get("constraints")
        if listing is None or listing.is_blank():
            return
        for item in listing.items() if listing.is_list() else [listing]:
            for kind, value in self._fields(item, "EIORM").items():
                with self._noting(value):
                    names = value.words()
                    if len(set(names)) < max(2, len(names)):
                        raise ValueError(_("a constraint needs two or more names, each once"))
                    if kind == "M":
                        self._require_known(value, names, labels, _NO_EFFECT)
                        names = [effects[name].name for name in names if name in effects]
                    else:
                        self._require_known(value, names, causes, _NO_CAUSE)
                    yield Constraint(kind, tuple(names), value.place)

    def _split(self, entry: Entry, nodes: Collection[str]) -> Split | None:
        keys = ("at", "before", "after")
        fields = self._fields(entry, keys, keys)
        node, before, after = (self._text(fields.get(key)) for key in keys)
        if not (node and before and after):
            return None
        self._require_known(fields["at"], [node], nodes, _NO_NODE)
        for name in before, after:
            advice = _("a table's name is a word in lower case")
            self._require_form(entry, name, r"[a-z\u4e00-\u9fff][a-z0-9\u4e00-\u9fff-]*", advice)
        if before == after:
            self._note(entry, _("the two tables need different names"))
        return Split(node, before, after, entry.place)

    def _in_order(self, conditions: Mapping[str, Expression], entries: _Fields) -> list[str]:
        """Each name after those that its condition has; none if they form a cycle."""
        needs = {n: [m for m in when.names() if m in conditions] for n, when in conditions.items()}
        try:
            return [*graphlib.TopologicalSorter(needs).static_order()]
        except graphlib.CycleError as error:
            cycle = error.args[1]
            cause = _("the nodes form a cycle: {cycle}").format(cycle=" -> ".join(cycle))
            self._note(entries[cycle[0]], cause)
            return []

    def _condition(
        self, entry: Entry | None, known: Collection[str], message: str = _NO_CAUSE_OR_NODE
    ) -> Expression:
        if entry:
            with self._noting(entry):
                condition = expression.parse(entry.text(), self._names)
                self._require_known(entry, [*condition.names()], known, message)
                return condition
        return NEVER

    def _when_fields(self, entry: Entry, keys: list[str], required: Sequence[str] = ()) -> _Fields:
        """A bare condition stands for a map with `when` alone."""
        if entry.is_map() or required:
            return self._fields(entry, keys, ["when", *required])
        return {"when": entry}

    def _fields(self, entry: Entry, keys: Sequence[str], required: Sequence[str] = ()) -> _Fields:
        """A map by the usual spelling of each key. A misspelt key stands for the nearest one."""
        by_word = {word: key for key in keys for word in spellings(key)}
        by_form = {folded(word): key for word, key in by_word.items()}
        fields: _Fields = {}
        with self._noting(entry):
            pairs = entry.pairs(self._errors)
            for word in sorted(pairs, key=lambda word: folded(word) not in by_form):
                if (key := by_form.get(folded(word))) in fields:
                    self._note(pairs[word], _("duplicate key '{key}'").format(key=word))
                elif key is None:
                    best = nearest(word, by_word)
                    cause = _("unknown key '{key}'").format(key=word)
                    self._note(pairs[word], with_advice(cause, word, [best] if best else keys))
                    key = by_word[best] if best else None
                if key:
                    fields.setdefault(key, pairs[word])
            for key in required:
                if key not in fields:
                    self._note(entry, _("missing key '{key}'").format(key=key))
        return fields

    def _named(self, entry: Entry | None) -> _Fields:
        """A map, or a list of maps, of names."""
        named: _Fields = {}
        if entry and not entry.is_blank():
            for part in entry.items() if entry.is_list() else [entry]:
                with self._noting(part):
                    for name, value in part.pairs(self._errors).items():
                        if named.setdefault(expression.plain(name), value) is not value:
                            self._note(value, _("duplicate key '{key}'").format(key=name))
        return named

    def _text(self, entry: Entry | None) -> str:
        if entry:
            with self._noting(entry):
                return entry.text()
        return ""

    def _require_known(
        self, entry: Entry, names: Collection[str], known: Collection[str], message: str
    ) -> None:
        for name in names:
            if name not in known:
                self._note(entry, with_advice(_(message).format(name=name), name, known))

    def _require_form(self, entry: Entry, name: str, pattern: str, advice: str) -> None:
        if not re.fullmatch(pattern, name):
            self._note(entry, _("bad name '{name}': {advice}").format(name=name, advice=advice))

    def _note(self, entry: Entry, cause: str) -> None:
        self._errors.append(entry.error(cause))

    @contextmanager
    def _noting(self, entry: Entry) -> Iterator[None]:
        try:
            yield
        except GraphError as error:
            self._errors.append(error)
        except ValueError as error:
            self._note(entry, str(error))


def _merged(effects: Collection[Effect]) -> tuple[Effect, ...]:
    """One effect of each kind, in the order E1-E9. A file may give a refusal for each reason."""
    merged = []
    for kind in ALL_EFFECTS:
        same = [effect for effect in effects if effect.name == kind]
        if len(same) > 1:
            rules: dict[str, Expression] = {}
            for effect in same:
                for rule, when in effect.rules.items():
                    both = Expression("and", (effect.when, when)) if when != ALWAYS else effect.when
                    rules[rule] = any_of([rules[rule], both]) if rule in rules else both
            label = "/".join(effect.label for effect in same)
            same = [Effect(kind, any_of([e.when for e in same]), rules, same[0].place, label)]
        merged += same
    return tuple(merged)
