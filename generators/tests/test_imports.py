"""No modules import each other in a circle, even for type checking or inside a function."""

import ast
import graphlib
import unittest
from collections.abc import Iterator, Mapping
from pathlib import Path

ROOT = Path(__file__).parents[2]


def imported_names(module: str, source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = module.split(".")[: -node.level] if node.level else []
            base = ".".join(filter(None, [*package, node.module]))
            yield from (base, *(f"{base}.{alias.name}" for alias in node.names))


def find_circle(sources: Mapping[str, str]) -> list[str]:
    """`sources` are by module name, in which a package is NAME.__init__."""
    imports = {
        module.removesuffix(".__init__"): set(imported_names(module, source))
        for module, source in sources.items()
    }
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


class ImportTest(unittest.TestCase):
    def test_the_python_tools_have_no_circle(self) -> None:
        paths = [*ROOT.glob("generators/**/*.py"), *ROOT.glob("coverage/**/*.py")]
        sources = {
            ".".join(path.relative_to(ROOT).with_suffix("").parts): path.read_text("utf-8")
            for path in paths
        }
        self.assertLessEqual({"generators.suite", "coverage.__main__"}, sources.keys())
        self.assertEqual(find_circle(sources), [])

    def test_each_form_of_import_is_seen(self) -> None:
        for source in (
            "import p.a",
            "from p import a",
            "from . import a",
            "if TYPE_CHECKING:\n    from p.a import X",
            "def f():\n    from .a import X",
        ):
            with self.subTest(source):
                circle = find_circle({"p.a": "import p.b", "p.b": source})
                self.assertEqual(set(circle), {"p.a", "p.b"})
