"""YAML as strings that remember their line."""

import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from generators.errors import GraphError, Place
from generators.language import N_, _
from generators.text_file import read_text

# PyYAML's words for the faults that people commonly make.
_PROBLEMS = (
    N_("mapping values are not allowed here"),
    N_("mapping keys are not allowed here"),
    N_("sequence entries are not allowed here"),
    N_("special characters are not allowed"),
    N_("could not find expected ':'"),
    N_("found unexpected end of stream"),
    N_("but found another document"),
    N_("found character {found} that cannot start any token"),
    N_("found unknown escape character {found}"),
    N_("found undefined alias {found}"),
    N_("expected <block end>, but found {found}"),
    N_("expected the node content, but found {found}"),
    N_("expected ',' or {bracket}, but got {found}"),
)


class Entry:
    """A YAML value. Each accessor raises GraphError when the value has another form."""

    def __init__(self, node: yaml.Node, place: Place) -> None:
        self._node = node
        self.place = place

    def error(self, cause: str) -> GraphError:
        return GraphError(self.place, cause)

    def is_map(self) -> bool:
        return isinstance(self._node, yaml.MappingNode)

    def text(self) -> str:
        if not isinstance(self._node, yaml.ScalarNode) or not self._node.value.strip():
            raise self.error(_("expected some text"))
        return " ".join(self._node.value.split())

    def items(self) -> list["Entry"]:
        if not isinstance(self._node, yaml.SequenceNode):
            raise self.error(_("expected a list"))
        return [Entry(node, self._place_of(node)) for node in self._node.value]

    def pairs(self) -> dict[str, "Entry"]:
        """A map in the file's order. Each value is placed at the line of its key."""
        if not self.is_map():
            raise self.error(_("expected a map of keys to values"))
        pairs: dict[str, Entry] = {}
        for key_node, value_node in self._node.value:
            key = Entry(key_node, self._place_of(key_node))
            if key.text() in pairs:
                raise key.error(_("duplicate key '{key}'").format(key=key.text()))
            pairs[key.text()] = Entry(value_node, key.place)
        return pairs

    def fields(self, required: Sequence[str], optional: Sequence[str] = ()) -> dict[str, "Entry"]:
        """A map with all the required keys, and no others but the optional ones."""
        pairs = self.pairs()
        known = [*required, *optional]
        for key, value in pairs.items():
            if key not in known:
                cause = _("unknown key '{key}'; the keys here are {known}")
                raise value.error(cause.format(key=key, known=", ".join(known)))
        for key in required:
            if key not in pairs:
                raise self.error(_("missing key '{key}'").format(key=key))
        return pairs

    def _place_of(self, node: yaml.Node) -> Place:
        return Place(self.place.path, node.start_mark.line + 1)


def read_yaml(path: Path) -> Entry:
    text = read_text(path)
    top = Place(path, 1)
    try:
        node = yaml.BaseLoader(text).get_single_node()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise _syntax_error(Place(path, line), str(error.problem)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise _syntax_error(Place(path, line), error.reason) from None
    except RecursionError:
        raise GraphError(top, _("nested too deeply")) from None
    if node is None:
        raise GraphError(top, _("the file is empty"))
    return Entry(node, top)


def _syntax_error(place: Place, problem: str) -> GraphError:
    return GraphError(place, _("not YAML: {problem}").format(problem=_translated(problem)))


def _translated(problem: str) -> str:
    """PyYAML's account of a fault, in the user's language if it is one of _PROBLEMS."""
    for message in _PROBLEMS:
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(message))
        if match := re.fullmatch(pattern, problem):
            return _(message).format_map(match.groupdict())
    return problem
