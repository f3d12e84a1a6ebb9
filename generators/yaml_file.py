"""YAML as strings that remember their line, in any encoding that an editor may have saved."""

import codecs
from collections.abc import Sequence
from pathlib import Path

import yaml

from generators.errors import GraphError, Place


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
            raise self.error("expected some text")
        return " ".join(self._node.value.split())

    def items(self) -> list["Entry"]:
        if not isinstance(self._node, yaml.SequenceNode):
            raise self.error("expected a list")
        return [Entry(node, self._place_of(node)) for node in self._node.value]

    def pairs(self) -> dict[str, "Entry"]:
        """A map in the file's order. Each value is placed at the line of its key."""
        if not self.is_map():
            raise self.error("expected a map of keys to values")
        pairs: dict[str, Entry] = {}
        for key_node, value_node in self._node.value:
            key = Entry(key_node, self._place_of(key_node))
            if key.text() in pairs:
                raise key.error(f"duplicate key '{key.text()}'")
            pairs[key.text()] = Entry(value_node, key.place)
        return pairs

    def fields(self, required: Sequence[str], optional: Sequence[str] = ()) -> dict[str, "Entry"]:
        """A map with all the required keys, and no others but the optional ones."""
        pairs = self.pairs()
        known = [*required, *optional]
        for key, value in pairs.items():
            if key not in known:
                raise value.error(f"unknown key '{key}'; the keys here are {', '.join(known)}")
        for key in required:
            if key not in pairs:
                raise self.error(f"missing key '{key}'")
        return pairs

    def _place_of(self, node: yaml.Node) -> Place:
        return Place(self.place.path, node.start_mark.line + 1)


def read_yaml(path: Path) -> Entry:
    text = _decode(path)
    top = Place(path, 1)
    try:
        node = yaml.BaseLoader(text).get_single_node()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise GraphError(Place(path, line), f"not YAML: {error.problem}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise GraphError(Place(path, line), f"not YAML: {error.reason}") from None
    except RecursionError:
        raise GraphError(top, "nested too deeply") from None
    if node is None:
        raise GraphError(top, "the file is empty")
    return Entry(node, top)


def _decode(path: Path) -> str:
    data = path.read_bytes()
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "gb18030"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise GraphError(Place(path, 1), "the encoding is not UTF-8, GBK or UTF-16")
