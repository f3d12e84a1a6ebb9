"""YAML as strings that remember their line."""

import re
from pathlib import Path

import yaml

from generators.errors import GraphError, Place
from generators.expression import plain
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

    def is_list(self) -> bool:
        return isinstance(self._node, yaml.SequenceNode)

    def is_blank(self) -> bool:
        return isinstance(self._node, yaml.ScalarNode) and not self._node.value.strip()

    def is_text(self) -> bool:
        return isinstance(self._node, yaml.ScalarNode) and not self.is_blank()

    def text(self) -> str:
        if not self.is_text():
            raise self.error(_("expected some text"))
        return " ".join(self._node.value.split())

    def items(self) -> list["Entry"]:
        if not self.is_list():
            raise self.error(_("expected a list"))
        return [Entry(node, self._place_of(node)) for node in self._node.value]

    def words(self) -> list[str]:
        """A list of names, which may also be written as one text."""
        if self.is_text():
            return re.findall(r"[\w-]+", plain(self.text()))
        return [
            word.strip() for item in self.items() for word in re.split("[,、]", plain(item.text()))
        ]

    def pairs(self, errors: list[GraphError]) -> dict[str, "Entry"]:
        """A map in the file's order. Each value is placed at the line of its key.

        A repeated key is added to `errors`.
        """
        if not self.is_map():
            raise self.error(_("expected a map of keys to values"))
        pairs: dict[str, Entry] = {}
        for key_node, value_node in self._node.value:
            key = Entry(key_node, self._place_of(key_node))
            if key.text() in pairs:
                errors.append(key.error(_("duplicate key '{key}'").format(key=key.text())))
            pairs.setdefault(key.text(), Entry(value_node, key.place))
        return pairs

    def _place_of(self, node: yaml.Node) -> Place:
        return Place(self.place.path, node.start_mark.line + 1)


def read_yaml(path: Path, as_typed: bool = False) -> Entry:
    """`as_typed` forgives the punctuation of a Chinese keyboard, and tabs."""
    text = read_text(path)
    if as_typed:
        indents = map(len, re.findall(r"(?m)^ +(?=[^\s#])", text))
        text = text.expandtabs(min(indents, default=4))
        text = "\n".join(map(_with_yaml_punctuation, re.split(r"\r\n?|\n", text)))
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


def _with_yaml_punctuation(line: str) -> str:
    line = line.replace("\u3000", "  ").replace("\xa0", " ")
    line = re.sub(r"^```.*", "", line)
    line = re.sub(r"^( *(?:- )?\w[\w .-]*?) *(?:：|:(?=\S))", r"\1: ", line)
    if match := re.fullmatch(r"([^#'\"]*?[:-] +)[{｛](.*)[}｝] *", line):
        inner = re.sub(r"(^|[,，]) *(\w[\w ]*?) *[:：] *", r", \2: ", match[2])
        line = f"{match[1]}{{{inner.removeprefix(', ')}}}"
    # YAML would take the ! of a negation for a tag, and drop it.
    return re.sub(r"(: +)!", r"\1¬", line)


def _syntax_error(place: Place, problem: str) -> GraphError:
    return GraphError(place, _("not YAML: {problem}").format(problem=_translated(problem)))


def _translated(problem: str) -> str:
    """PyYAML's account of a fault, in the user's language if it is one of _PROBLEMS."""
    for message in _PROBLEMS:
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(message))
        if match := re.fullmatch(pattern, problem):
            return _(message).format_map(match.groupdict())
    return problem
