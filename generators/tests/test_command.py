"""The command line: remaking, staleness and exit status."""

import contextlib
import io
import os
import subprocess
import sys
import unittest
from unittest import mock

import yaml

from generators import suite
from generators.__main__ import main
from generators.language import set_language
from generators.tests.support import CASES, TreeTest
from generators.xiangqi.game import Xiangqi


class CommandTest(TreeTest):
    def setUp(self) -> None:
        """Leaves out the search for all topics but the advisor, which keeps the tests quick."""
        super().setUp()

        def advisor_only(game: Xiangqi, table, topic_files=suite.topic_files):
            return topic_files(game, table) if table.graph.topic == "advisor" else []

        self.enterContext(mock.patch.object(suite, "topic_files", advisor_only))
        self.enterContext(mock.patch.object(suite, "load_word_tables", return_value={}))
        self.addCleanup(set_language, "en")
        self.folder = self.path("advisor").parent

    def command(self, *arguments: str) -> tuple[int, str]:
        output = io.StringIO()
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            status = main(["--cases", str(self.cases), *arguments])
        return status, output.getvalue()

    def test_missing_files_are_named_and_not_written(self) -> None:
        status, output = self.command("--check")
        self.assertEqual(status, 1)
        self.assertIn("advisor.csv: missing", output)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["graph.yaml"])

    def test_only_real_staleness_is_noticed(self) -> None:
        self.assertEqual(self.command()[0], 0)
        (self.folder / "mine.csv").write_text("dropped in")
        picture = self.folder / "graph.svg"
        picture.write_bytes(picture.read_bytes().replace(b"<svg ", b"<!-- other layout --><svg "))
        self.assertEqual(self.command("--check")[0], 0)

        self.edit("advisor", "one point diagonally\n", "a diagonal step\n")
        cases = self.folder / "generated.yaml"
        cases.write_bytes(cases.read_bytes().replace(b"effect: stay", b"effect: move", 1))
        status, output = self.command("--check")
        self.assertEqual(status, 1)
        stale = [line for line in output.splitlines() if line.endswith(": stale")]
        names = "advisor.csv", "generated.yaml", "graph.svg"
        self.assertEqual(stale, [f"{self.folder / name}: stale" for name in names])

    def test_files_with_crlf_are_not_stale(self) -> None:
        self.assertEqual(self.command()[0], 0)
        for path in self.folder.iterdir():
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        self.assertEqual(self.command("--check")[0], 0)

    def test_generated_files_do_not_depend_on_the_language(self) -> None:
        self.assertIn("写入 4 个文件", self.command("--lang", "zh")[1])
        self.assertEqual(self.command("--lang", "en", "--check"), (0, "4 files are up to date\n"))

    def test_errors_are_in_chinese_on_request(self) -> None:
        graph = self.path("advisor")
        for text, cause in (
            ("a: b: c", "不是有效的 YAML：此处不能出现"),
            ("a:\n\tb: c", "字符 '\\t' 不能出现在此处"),
            ("a: [b\nc: d", "此处应为 ',' 或 ']'"),
            ("a: 'b", "文件意外结束"),
            ("a: b\nc\nd: e", "缺少半角冒号"),
            ("a:\n    b: c\n  d: e", "请检查缩进"),
            ("a: \x01", "特殊字符"),
            ("game: xiangqi", "缺少键“scope”"),
            ('"\\e[2J": b', "未知的键“\\x1b[2J”"),
        ):
            with self.subTest(text):
                graph.write_text(text)
                status, output = self.command("--lang=zh")
                self.assertEqual(status, 2)
                self.assertIn(cause, output)
        graph.unlink()
        graph.mkdir()
        self.assertEqual(self.command("--lang=zh"), (2, f"{graph}: 这是一个目录\n"))

    def test_a_broken_graph_is_status_2(self) -> None:
        line = self.edit("rook", "fact: straight", "fact: strait")
        status, output = self.command()
        self.assertEqual(status, 2)
        self.assertIn(f"rook/graph.yaml:{line}: unknown fact", output)

    def test_a_shard_is_a_case_file(self) -> None:
        status, output = self.command("--exhaustive", "--shard", "2/2000")
        self.assertEqual(status, 0)
        cases = yaml.load(output, yaml.BaseLoader)["cases"]
        self.assertEqual(len({case["id"].partition("-")[0] for case in cases}), 7)

    def test_a_shard_out_of_range_is_status_2(self) -> None:
        with self.assertRaises(SystemExit) as caught:
            self.command("--exhaustive", "--shard", "0/2")
        self.assertEqual(caught.exception.code, 2)


class LocaleTest(unittest.TestCase):
    def output(self, locale: str, *arguments: str) -> str:
        """Python's own fallbacks to UTF-8 are turned off."""
        settings = {"LC_ALL": locale, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        command = [sys.executable, "-m", "generators", *arguments]
        run = subprocess.run(
            command, cwd=CASES.parent, env=os.environ | settings, capture_output=True
        )
        return (run.stdout + run.stderr).decode()

    def test_the_locale_chooses_the_language_unless_a_flag_does(self) -> None:
        self.assertIn("显示本帮助并退出", self.output("zh_CN.UTF-8", "--help"))
        self.assertIn("usage: ", self.output("zh_CN.UTF-8", "--help", "--lang", "en"))

    def test_argparse_speaks_chinese_in_the_c_locale(self) -> None:
        output = self.output("C", "--game", "chess", "--lang", "zh")
        self.assertRegex(output, "(?s)^用法：.*：错误：参数 --game：不能取 'chess'")
