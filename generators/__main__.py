"""The command line. Exit status: 0 all is well, 1 files are stale, 2 the job could not be done."""

import argparse
import re
import signal
import sys
from pathlib import Path

from generators import suite
from generators.command_line import error_text, flush_output, new_parser
from generators.errors import GeneratorError
from generators.language import N_, _
from generators.own.command import graphs_outside_suite, make_all, print_facts


def main(argv: list[str]) -> int:
    arguments = _parse(argv)
    try:
        if arguments.facts:
            return print_facts(arguments.cases, arguments.paths)
        if arguments.paths:
            return make_all(arguments.cases, arguments.paths)
        if arguments.exhaustive:
            shard, shards = arguments.shard or (1, 1)
            lines = suite.exhaustive_lines(arguments.cases, arguments.game, shard - 1, shards)
            sys.stdout.writelines(lines)
            return 0
        if arguments.search:
            path = suite.run_search(arguments.cases, arguments.game, arguments.search)
            print(_("wrote {path}").format(path=path))
        files = suite.all_files(arguments.cases)
        stale = [file for file in files if not file.is_current()]
        if arguments.check:
            return _check(stale, len(files))
        _remake(stale, len(files))
        return make_all(arguments.cases, map(str, graphs_outside_suite(arguments.cases)))
    except (GeneratorError, OSError) as error:
        print(error_text(error), file=sys.stderr)
        return 2


def _remake(stale: list[suite.File], total: int) -> None:
    for file in stale:
        file.write()
        print(_("wrote {path}").format(path=file.path))
    summary = _("{written} files written, {unchanged} unchanged")
    print(summary.format(written=len(stale), unchanged=total - len(stale)))


def _check(stale: list[suite.File], total: int) -> int:
    if not stale:
        print(_("{count} files are up to date").format(count=total))
        return 0
    for file in stale:
        line = _("{path}: stale") if file.path.exists() else _("{path}: missing")
        print(line.format(path=file.path))
    print(_("Run ./dev cases to remake them."))
    return 1


def _parse(argv: list[str]) -> argparse.Namespace:
    description = N_("Make decision tables, cases and pictures from cause-effect graphs.")
    parser = new_parser("python3 -m generators", description, argv)
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help=_("a graph of your own, or a folder of them"))
    add("--cases", type=Path, default=Path("cases"), metavar="DIR", help=_("default: cases"))
    add_mode = parser.add_mutually_exclusive_group().add_argument
    add_mode("--check", action="store_true", help=_("write nothing; name stale and missing files"))
    add_mode("--facts", action="store_true", help=_("list the facts that a cause can name"))
    add_mode("--exhaustive", action="store_true", help=_("print the exhaustive set as a case file"))
    add_mode("--search", metavar="TOPIC", help=_("first find the topic's questions anew; slow"))
    add("--shard", type=_shard, metavar="I/N", help=_("part I, from 1, of the exhaustive set"))
    add("--game", choices=suite.GAMES, default="xiangqi", help=_("for --exhaustive and --search"))
    arguments = parser.parse_args(argv)
    if arguments.paths and (arguments.check or arguments.exhaustive or arguments.search):
        parser.error(_("--check, --exhaustive and --search take no PATH"))
    if arguments.shard and not arguments.exhaustive:
        parser.error(_("--shard needs --exhaustive"))
    return arguments


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]+)/([0-9]+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(
            _("'{text}' is not I/N with I from 1 to N").format(text=text)
        )
    return int(match[1]), int(match[2])


if __name__ == "__main__":
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # End quietly when the reader does.
    sys.exit(flush_output(main(sys.argv[1:])))
