"""Finds the game, scope, fact or rule that a user's words stand for."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from generators.game import Game
from generators.graph import Graph
from generators.graph_file import read_graph
from generators.judge import Fact
from generators.language import _
from generators.own import glossary
from generators.own.glossary import PIECE_NAMES, SCOPE_NAMES, Term
from generators.spelling import folded, nearest, with_advice, with_suggestion
from generators.suite import GAMES
from generators.table import derive_table
from generators.text_file import read_text
from generators.xiangqi.judges import TOPICS

NOT = "not "

GAME_OF = {scope: game for game, scopes in SCOPE_NAMES.items() for scope in scopes}
_SCOPES = {
    word: scope
    for scopes in SCOPE_NAMES.values()
    for scope, words in scopes.items()
    for word in (scope, *words.split())
}
_KINDS = {word: scope for word, scope in _SCOPES.items() if scope in PIECE_NAMES}
_KIND = "|".join(sorted(_KINDS, key=len, reverse=True))
_PLACEHOLDER = re.compile(r"(KINDS|(?<![A-Z])N(?![a-wyz]))")
_NEGATION = re.compile(r"不是|不|未|非|无|没有|没|not ")


class ShippedVocabulary:
    """The glossary, with the wording and the rule books that are in a cases folder."""

    def __init__(self, cases: Path) -> None:
        self.cases = cases
        self.shipped_graph = cache(self._shipped_graph)
        self.shipped_game = cache(self._shipped_game)
        self.terms = cache(self._terms)
        self._rules = cache(self._read_rules)

    def game(self, word: str) -> str:
        games = {w: g for g, words in glossary.GAME_NAMES.items() for w in (g, *words.split())}
        return _look_up(word, games, _("unknown game '{name}'"))

    def scope(self, word: str) -> tuple[str, str]:
        named = _scopes_within(word) if not word.isascii() else set()
        unknown = _("unknown piece or topic '{name}'")
        is_clear = len(named) == 1 and word not in _SCOPES
        scope = named.pop() if is_clear else _look_up(word, _SCOPES, unknown)
        return GAME_OF[scope], scope

    def scope_within(self, texts: Sequence[str]) -> tuple[str, str]:
        for named in map(_scopes_within, texts):
            if len(named) == 1:
                return self.scope(named.pop())
        raise ValueError(_("say which piece this graph is for, with a line such as 'scope: horse'"))

    def fact(self, scope: str, words: str) -> str:
        """The fact's own name, after NOT if the words deny it."""
        if fact := self._find(scope, words):
            return fact
        halves = [self._find(scope, half) for half in _halves(words)]
        if halves[0] and halves[0] == halves[1]:
            return halves[0]
        for match in _NEGATION.finditer(words):
            rest = words[: match.start()], words[match.end() :]
            for verb in "", "是":
                if fact := self._find(scope, verb.join(rest)):
                    return _negated(fact)
        cause = _("unknown fact '{name}'").format(name=words)
        names = [name for term in self.terms(scope) for name, _fact in _names(term)]
        if best := nearest(words, names, _comparable):
            raise ValueError(with_suggestion(cause, best))
        advice = _("{cause}; 'qiref graph --facts {scope}' lists the facts")
        raise ValueError(advice.format(cause=cause, scope=scope))

    def bound(self, scope: str, name: str) -> Fact[Any]:
        """The test for a name that `fact` gave."""
        fact = self.shipped_game(GAME_OF[scope]).fact(scope, name.removeprefix(NOT))
        return Fact(lambda s: not fact.holds(s), fact.fixed) if name.startswith(NOT) else fact

    def check_rule(self, game: str, rule: str) -> None:
        if rule not in self._rules(game):
            cause = _("unknown rule '{name}'").format(name=rule)
            if best := nearest(rule, self._rules(game)):
                raise ValueError(with_suggestion(cause, best))
            advice = _("{cause}; rules may be left out, and 'qiref list --rules' has their ids")
            raise ValueError(advice.format(cause=cause))

    def _find(self, scope: str, words: str) -> str | None:
        """Names without a placeholder come first, and then those with one."""
        if self._has(scope, words):
            return words
        wanted = _comparable(words)
        names = [pair for term in self.terms(scope) for pair in _names(term)]
        for name, fact in sorted(names, key=lambda pair: bool(_PLACEHOLDER.search(pair[1]))):
            if match := _pattern(name).fullmatch(wanted):
                for value in match.groups():
                    kinds = dict.fromkeys(_KINDS[word] for word in re.findall(_KIND, value))
                    fact = _PLACEHOLDER.sub(" ".join(kinds) or value, fact, count=1)
                if self._has(scope, fact.removeprefix(NOT)):
                    return fact
        return None

    def _has(self, scope: str, fact: str) -> bool:
        try:
            self.shipped_game(GAME_OF[scope]).fact(scope, fact)
        except ValueError:
            return False
        return True

    def _terms(self, scope: str) -> list[Term]:
        """One for each fact of the scope. Its own graph's wording comes before the others'."""
        is_piece = scope in PIECE_NAMES
        listed = glossary.PIECE_TERMS if is_piece else glossary.OTHER_TERMS
        terms = {term.fact: term for term in listed} if is_piece else {}
        related = [each for each in SCOPE_NAMES[GAME_OF[scope]] if each not in PIECE_NAMES]
        worded = [
            Term(cause.fact, *_halves(cause.text)[::-1])
            for each in ([scope] if is_piece else [scope, *related])
            for cause in self.shipped_graph(each).causes
        ]
        for term in *worded, *listed, *glossary.TERMS_OF_ONE_PIECE.get(scope, ()):
            first = terms.setdefault(term.fact, term)
            names = "|".join([first.names, term.chinese, term.english, term.names]).split("|")
            others = [
                n for n in dict.fromkeys(names) if n not in ("", first.chinese, first.english)
            ]
            opposites = "|".join(filter(None, dict.fromkeys([first.opposites, term.opposites])))
            terms[term.fact] = first._replace(names="|".join(others), opposites=opposites)
        return [term for term in terms.values() if self._has(scope, _example(term.fact))]

    def _shipped_graph(self, scope: str) -> Graph:
        return read_graph(self.cases / GAME_OF[scope] / TOPICS.get(scope, scope) / "graph.yaml")

    def _shipped_game(self, game: str) -> Game:
        return GAMES[game]([derive_table(self.shipped_graph(s)) for s in SCOPE_NAMES[game]])

    def _read_rules(self, game: str) -> list[str]:
        book = yaml.load(read_text(self.cases / game / "rules.yaml"), yaml.BaseLoader)
        return [rule["id"] for rule in book["rules"]]


def _look_up(word: str, meanings: dict[str, str], unknown: str) -> str:
    for name, meaning in meanings.items():
        if folded(name) == folded(word):
            return meaning
    names = [*meanings] if nearest(word, meanings) else [*dict.fromkeys(meanings.values())]
    raise ValueError(with_advice(unknown.format(name=word), word, names))


def _scopes_within(text: str) -> set[str]:
    """Only pieces are looked for within a phrase, since the topics' names are common words."""
    words = re.findall(rf"[a-z]+|{_KIND}", re.sub("象棋|包含|相关", "", text.lower()))
    return {_SCOPES[text]} if text in _SCOPES else {_KINDS[w] for w in words if w in _KINDS}


def _halves(text: str) -> tuple[str, str]:
    """The Chinese and the English of a text that has both."""
    chinese, *english = re.split(r"(?<=[^\x00-\x7f]) (?=[A-Z])", text, maxsplit=1)
    return chinese, "".join(english)


def _names(term: Term) -> Iterator[tuple[str, str]]:
    for name in filter(None, (term.fact, term.chinese, term.english, *term.names.split("|"))):
        yield name, term.fact
    for name in filter(None, term.opposites.split("|")):
        yield name, NOT + term.fact


def _negated(fact: str) -> str:
    return fact.removeprefix(NOT) if fact.startswith(NOT) else NOT + fact


def _example(fact: str) -> str:
    return _PLACEHOLDER.sub(lambda match: "1" if match[0] == "N" else "rook", fact)


@cache
def _comparable(words: str) -> str:
    text = folded(words)
    for pattern, usual in glossary.SYNONYMS:
        text = re.sub(pattern, usual, text)
    return text


@cache
def _pattern(name: str) -> re.Pattern[str]:
    groups = {"N": "([0-9])", "KINDS": f"((?:{_KIND}|或|or)+)"}
    parts = _PLACEHOLDER.split(name)
    return re.compile("".join(groups.get(part) or re.escape(_comparable(part)) for part in parts))
