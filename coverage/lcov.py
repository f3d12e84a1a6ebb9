"""The measured lines and branches as lcov's tracefile and HTML."""

import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from generators.output_file import write_output

from .measurement import Measurement, counted_rules
from .toolchain import REFERENCE, output_of


def records(measurement: Measurement) -> Iterator[str]:
    """A test for each rule, with the counts of its own cases in its own code."""
    for row in measurement.rows:
        for region in row.regions:
            counts = measurement.counts[counted_rules(row, region, measurement.suite)]
            places = [(region.file, line) for line in region.lines]
            places = [place for place in places if place in counts.lines]
            if not places:
                continue
            yield "TN:" + "".join(c if c.isalnum() else "_" for c in row.name)
            yield f"SF:{region.file}"
            for place in places:
                yield f"DA:{place[1]},{counts.lines[place][0]}"
                for index, count in enumerate(counts.branches[place]):
                    yield f"BRDA:{place[1]},0,{index},{count}"
            yield "end_of_record"


def write_lcov_html(lines: Iterable[str], title: str, tracefile: Path, folder: Path) -> set[Path]:
    """Returns the files that are now in the folder. genhtml itself writes only to a scratch one."""
    write_output(tracefile, "".join(f"{line}\n" for line in lines).encode())
    flags = ["--quiet", "--branch-coverage", "--no-function-coverage", "--show-details"]
    with tempfile.TemporaryDirectory(prefix="qiref-lcov-") as scratch:
        places = ["--prefix", str(REFERENCE), "--output-directory", scratch]
        output_of(["genhtml", *flags, *places, "--title", title, tracefile.absolute()])
        made = filter(Path.is_file, Path(scratch).rglob("*"))
        sources = {folder / path.relative_to(scratch): path for path in made}
        for target, source in sources.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            write_output(target, source.read_bytes())
    return set(sources)


def write_lcov(measurement: Measurement, folder: Path) -> None:
    title, pages = f"qiref: {measurement.game}", folder / "lcov"
    written = write_lcov_html(records(measurement), title, folder / "lcov.info", pages)
    for stale in set(filter(Path.is_file, pages.rglob("*"))) - written:
        stale.unlink()
