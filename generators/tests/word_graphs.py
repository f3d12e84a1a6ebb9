"""Holds qiref to the graphs of the words of `hello`: python3 -m generators.tests.word_graphs.

Each graph's cases are put to the reference behind each of the graph's sets of words, and what it
is sent is compared with the graph's effect. QIREF names the program.
"""

import os
import re
import shlex
import subprocess
import tempfile
import unittest
from collections import defaultdict
from functools import cache
from pathlib import Path

from generators.case import Case
from generators.graph import ASK, RESTATE, SKIP
from generators.suite import GAMES, load_tables, load_word_tables
from generators.tests.support import CASES
from generators.word_graph import Trial, WordGraph

QIREF = os.environ["QIREF"]
TABLES, WORD_TABLES = load_tables(CASES), load_word_tables(CASES)


@cache
def word_scopes(game: str) -> dict:
    return GAMES[game](TABLES[game]).word_scopes()


def run(folder: Path, hello: str, case: Case) -> tuple[set[str], list[list[str]]]:
    """Under the case's rules: the ids that are skipped, and each request. No case may fail."""
    rules = ["--game", folder.parent.name, "--profile", case.profile or "standard"]
    rules += [f"--set={name}={value}" for name, value in case.options]
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as log:
        serve = shlex.join([QIREF, "serve", *rules])
        adapter = (
            f"tee {shlex.quote(log.name)} | {serve} | sed -u '1s/ valid=both//; 1s/$/ {hello}/'"
        )
        command = [QIREF, "run", "--format=tap", "--adapter", adapter]
        tap = subprocess.check_output([*command, folder / "generated.yaml"], text=True)
        requests = [line.split("\t") for line in log.read().splitlines()]
    return {*re.findall(r"(?m)^ok \d+ - (\S+).* # SKIP", tap)}, requests


class WordGraphTest(unittest.TestCase):
    def observe(self, game: str, topic: str) -> tuple[WordGraph, list[tuple[Trial, list]]]:
        """Each trial with the requests of its run, once the right ones are seen to be skipped."""
        [table] = [t for t in WORD_TABLES[game] if t.graph.topic == topic]
        graph = WordGraph(table, word_scopes(game))
        runs, observed = defaultdict(list), []
        for trial in graph.trials():
            runs[trial.hello, trial.case.profile, trial.case.options].append(trial)
        for (hello, *_rules), trials in runs.items():
            skipped, requests = run(CASES / game / topic, hello, trials[0].case)
            for trial in trials:
                self.assertEqual(trial.case.id in skipped, trial.ruling.effect == SKIP, trial)
            observed += [(trial, requests) for trial in trials]
        columns = {trial.ruling.column for trial, _requests in observed}
        self.assertEqual(columns, {column.id for column in table.columns})
        return graph, observed

    def test_valid(self) -> None:
        for trial, requests in self.observe("xiangqi", "position")[1]:
            is_sent = any(
                r[0] == "valid" and r[1].startswith(trial.question.text) for r in requests
            )
            self.assertEqual(is_sent, trial.ruling.effect != SKIP, trial)

    def test_script_and_digits(self) -> None:
        graph, observed = self.observe("xiangqi", "chinese")
        for trial, requests in observed:
            sent = [request[-1] for request in requests if request[0] == "read"]
            self.assertEqual(trial.question.text not in sent, trial.ruling.effect == RESTATE, trial)
            for text in sent:
                ruling = graph.ruling(trial.hello, trial.question._replace(text=text))
                self.assertEqual(ruling.effect, ASK, (trial.hello, text))

    def test_seats(self) -> None:
        for trial, requests in self.observe("checkers", "seats")[1]:
            asked = ["legal", trial.case.position, trial.case.history or "-", trial.case.move]
            self.assertEqual(asked in requests, trial.ruling.effect == ASK, trial)


if __name__ == "__main__":
    unittest.main()
