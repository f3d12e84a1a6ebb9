"""Where things are, and running the compilers and qiref."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from generators.command_line import error_text
from generators.language import _

ROOT = Path(__file__).resolve().parent.parent
REFERENCE = ROOT / "reference"
LIBRARY = "libqiref-rules.so"
COMPILE = ["-std=c11", "-fPIC", "-c", "-I", str(REFERENCE / "include"), "-I", str(REFERENCE)]


class ToolError(Exception):
    """The measurement could not be made. The message says why."""


def check_system() -> None:
    """The reference is swapped through LD_LIBRARY_PATH, and built with flags that only GCC has."""
    if sys.platform == "darwin":
        raise ToolError(
            _("this needs GCC and ELF shared libraries: run it on Linux, in WSL or in a container")
        )


def cases_folder() -> Path:
    return Path(os.environ.get("QIREF_CASES") or ROOT / "cases").resolve()


def reference_sources() -> list[Path]:
    return sorted(REFERENCE.glob("*/*.c"))


def object_name(source: Path) -> str:
    return f"{source.parent.name}-{source.stem}.o"


def output_of(
    command: Sequence[str | Path], given: str = "", env: Mapping[str, str] | None = None
) -> str:
    """Runs a command that must succeed, and returns its standard output."""
    try:
        done = subprocess.run(
            command, input=given, env=env, capture_output=True, encoding="utf-8", errors="replace"
        )
    except OSError as error:
        raise ToolError(
            _("cannot run a program: {cause}").format(cause=error_text(error))
        ) from error
    if done.returncode != 0:
        message = _("{program} failed:").format(program=command[0])
        raise ToolError(f"{message}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


def build_library(folder: Path, compiler: str, flags: Sequence[str]) -> None:
    """Compiles the reference into `folder`, as objects and as the library that qiref loads."""
    folder.mkdir(parents=True)
    objects = [folder / object_name(source) for source in reference_sources()]
    for source, target in zip(reference_sources(), objects, strict=True):
        output_of([compiler, *COMPILE, *flags, source, "-o", target])
    output_of([compiler, "-shared", *flags, *objects, "-o", folder / LIBRARY])


def environment_for(folder: Path, **variables: str) -> dict[str, str]:
    """The environment in which qiref takes its reference from `folder`."""
    libraries = os.pathsep.join(filter(None, [str(folder), os.environ.get("LD_LIBRARY_PATH")]))
    return {**os.environ, "QIREF_DB": ":memory:", "LD_LIBRARY_PATH": libraries, **variables}


@dataclass(frozen=True)
class Workspace:
    qiref: Path  # the build whose reference can be swapped
    scratch: Path
    game: str
    jobs: int

    @property
    def api_test(self) -> Path:
        """The build of tests/test_api.c, whose reference can be swapped too."""
        return self.qiref.with_name("qiref-api-test")
