"""The command line. Exit status: 0 all is well, 1 files are stale, 2 the job could not be done."""

import argparse
import re
import signal
import sys
from pathlib import Path

from generators import suite
from generators.errors import GeneratorError


def main(argv: list[str]) -> int:
    arguments = _parse(argv)
    try:
        if arguments.exhaustive:
            shard, shards = arguments.shard or (1, 1)
            lines = suite.exhaustive_lines(arguments.cases, arguments.game, shard - 1, shards)
            sys.stdout.writelines(lines)
            return 0
        if arguments.search:
            print(f"wrote {suite.search_anew(arguments.cases, arguments.game, arguments.search)}")
        return _check(arguments.cases) if arguments.check else _remake(arguments.cases)
    except (GeneratorError, OSError) as error:
        print(error, file=sys.stderr)
        return 2


def _remake(cases: Path) -> int:
    files = suite.all_files(cases)
    stale = [file for file in files if not file.is_current()]
    for file in stale:
        file.write()
        print(f"wrote {file.path}")
    print(f"{len(stale)} files written, {len(files) - len(stale)} unchanged")
    return 0


def _check(cases: Path) -> int:
    files = suite.all_files(cases)
    stale = [file for file in files if not file.is_current()]
    for file in stale:
        print(f"{file.path}: {'stale' if file.path.exists() else 'missing'}")
    print("Run ./dev cases to remake them." if stale else f"{len(files)} files are up to date")
    return 1 if stale else 0


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python3 -m generators",
        description="Make decision tables, cases and pictures from cause-effect graphs.",
    )
    add = parser.add_argument
    add("--cases", type=Path, default=Path("cases"), metavar="DIR", help="default: cases")
    add_mode = parser.add_mutually_exclusive_group().add_argument
    add_mode("--check", action="store_true", help="write nothing; name stale and missing files")
    add_mode("--exhaustive", action="store_true", help="print the exhaustive set as a case file")
    add_mode("--search", metavar="TOPIC", help="first find the topic's questions anew; slow")
    add("--shard", type=_shard, metavar="I/N", help="part I, from 1, of the exhaustive set")
    add("--game", choices=suite.GAMES, default="xiangqi", help="for --exhaustive and --search")
    arguments = parser.parse_args(argv)
    if arguments.shard and not arguments.exhaustive:
        parser.error("--shard needs --exhaustive")
    return arguments


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]+)/([0-9]+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(f"'{text}' is not I/N with I from 1 to N")
    return int(match[1]), int(match[2])


if __name__ == "__main__":
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # End quietly when the reader does.
    sys.exit(main(sys.argv[1:]))
