"""The check of the catalogue fails on each kind of fault, and passes what is sound."""

import io
import tempfile
import unittest
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path

from generators.catalogue import main
from generators.language import read_entries

C, PYTHON, CATALOGUE = "harness/cli/a.c", "coverage/a.py", "harness/base/zh.po"


def entry(english: str, chinese: str) -> str:
    return f'msgid "{english}"\nmsgstr "{chinese}"\n\n'


class CatalogueTest(unittest.TestCase):
    def check(self, files: dict[str, str], *arguments: str) -> tuple[int, str]:
        folder = self.enterContext(tempfile.TemporaryDirectory(prefix="消息 "))
        self.root = Path(folder).resolve()
        for name, text in {CATALOGUE: "", **files}.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(text + "\n", "utf-8")
        output = io.StringIO()
        with redirect_stdout(output), redirect_stderr(output), chdir(self.root):
            return main(["--lang", "en", *arguments], self.root), output.getvalue()

    def assert_fault(self, cause: str, file: str, source: str, catalogue: str = "") -> None:
        with self.subTest(source=source, catalogue=catalogue):
            status, output = self.check({file: source, CATALOGUE: catalogue})
            self.assertIn(cause, output)
            self.assertEqual((status, output.endswith(" 1 faults\n")), (1, True), output)

    def test_a_sound_tree_passes(self) -> None:
        source = r"""
            FAIL(problem, "ply %d of %s", ply, name);
            FAIL(problem, "%s: %s", path, cause);
            puts(C_("the side", "Red"));
            run("SELECT name FROM runs run_of WHERE id = ?");
            puts("<td class=\"first last\" hidden>");
            static_assert(A == B, "one for each");
            /* Not translated: the engine reads these. */
            const char *words[] = {"go depth",
                                   "position fen"};
        """
        status, output = self.check(
            {
                C: source,
                PYTHON: '_("no rule {name}")',
                "harness/tests/a.c": 'FAIL(problem, "only in a test");',
                CATALOGUE: entry("ply %d of %s", "%2$s 的第 %1$d 着")
                + 'msgctxt "the side"\n'
                + entry("Red", "红方")
                + entry("no rule {name}", "没有规则 {name}"),
            }
        )
        self.assertEqual((status, output), (0, "4 messages, 0 faults\n"))

    def test_a_missing_translation(self) -> None:
        for call in (
            '_("no rule")',
            'N_("no rule")',
            'C_("the side", "no rule")',
            'FAIL(p, "no rule")',
            'FAIL_WITHIN(p, "no rule")',
            'FAIL_AT(p, file, line, "no rule")',
            'FAIL_UNKNOWN(p, "rule", name, names)',
            'problem_set(p, "no rule")',
            'problem_prefix(p, "no rule")',
        ):
            self.assert_fault(f"{C}:1: no translation", C, call + ";")
        self.assert_fault(f"{PYTHON}:1: no translation", PYTHON, '_("no rule")')
        self.assert_fault("no translation", C, '_("no rule");', entry("no rule", ""))

    def test_a_translation_without_chinese(self) -> None:
        self.assert_fault("no Chinese", C, '_("no rule");', entry("no rule", "no rule。"))

    def test_mismatched_arguments(self) -> None:
        for file, english, chinese in (
            (C, "ply %d of %s", "%s 的第 %d 着"),
            (C, "ply %d of %s", "第 %d 着"),
            (C, "ply %zu", "第 %d 着"),
            (C, "no ply", "没有第 %d 着"),
            (C, r"no ply\n", "没有着法"),
            (PYTHON, "no rule {name}", "没有规则"),
            (PYTHON, "no rule {name}", "没有规则 {name}{rule}"),
            (PYTHON, "no rule %(name)s", "没有规则 %(rule)s"),
        ):
            self.assert_fault("do not match", file, f'_("{english}");', entry(english, chinese))

    def test_a_pri_macro(self) -> None:
        self.assert_fault("PRI macro", C, 'FAIL(p, "no run %" PRId64, id);')

    def test_an_unused_entry(self) -> None:
        self.assert_fault("no source uses", C, "", entry("no rule", "没有规则"))

    def test_an_unmarked_string(self) -> None:
        for source in (
            'puts("Run again");',
            'printf("%zu cases", count);',
            'puts("<p>Run again</p>");',
            'put("go depth"); /* not translated */\nputs("Run again");',
        ):
            self.assert_fault("not marked", C, source)
        source = '_("Run again");\nputs("Run again");'
        self.assert_fault(f"{C}:2: not marked", C, source, entry("Run again", "再次运行"))

    def test_a_malformed_catalogue_is_placed(self) -> None:
        status, output = self.check(
            {CATALOGUE: entry("no rule", "没有规则") + 'msgid "a"\nmsgstr b'}
        )
        self.assertEqual(status, 2)
        self.assertIn("zh.po:5:", output)

    def test_only_the_named_files_are_checked(self) -> None:
        files = {C: '_("no rule");', PYTHON: "", CATALOGUE: entry("unused", "没有用到")}
        self.assertEqual(self.check(files, PYTHON)[0], 0)
        self.assertEqual(self.check(files, C)[0], 1)
        self.assertEqual(self.check(files, "harness/absent.c")[0], 2)

    def test_merging_sorts_and_drops_the_unused(self) -> None:
        files = {
            C: r'_("rule\n"); _("case");',
            CATALOGUE: entry(r"rule\n", r"规则\n") + entry("unused", "没有用到"),
            "harness/base/zh-more.po": entry("case", "用例") + entry(r"rule\n", r"条例\n"),
        }
        self.assertEqual(self.check(files, "--merge")[0], 0)
        [merged] = (self.root / "harness/base").iterdir()
        text = merged.read_text("utf-8")
        pairs = [(each.english, each.chinese) for each in read_entries(text)]
        self.assertEqual(pairs, [("case", "用例"), ("rule\n", "规则\n")])
        self.assertIn("charset=UTF-8", text)
        self.assertNotIn("#:", text)
