"""tutorial.py QIREF PAGE...: follows each Markdown page in an empty folder, as its reader would.

A fence with `file=NAME` is saved under that name. In a `console` fence, each line that starts with
`$ ` is run, must succeed, and must print the lines below it. There, a line `...` stands for any
lines. A page named *.zh.md is followed in a Chinese locale.
"""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FENCE = re.compile(r"^```(\w*)(.*)\n((?s:.*?))^```$", re.MULTILINE)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def is_shown(output: str, shown: str) -> bool:
    pattern = "".join(
        r"(?:.*\n)*" if line.strip() == "..." else re.escape(line) + r" *\n"
        for line in shown.splitlines()
    )
    return re.fullmatch(pattern, output) is not None


def follow(page: Path, folder: Path, qiref: Path) -> bool:
    """Says what differs, and stops there."""
    environment = os.environ | {
        "PATH": f"{qiref.parent}{os.pathsep}{os.environ['PATH']}",
        "QIREF_DB": ":memory:",
        "LC_ALL": "",
        "LC_MESSAGES": "",
        "LANG": "zh_CN.UTF-8" if page.name.endswith(".zh.md") else "C.UTF-8",
    }
    text, count = page.read_text(encoding="utf-8"), 0
    for fence in FENCE.finditer(text):
        kind, body = fence[1], fence[3]
        if name := fence[2].partition("file=")[2]:
            (folder / name).write_text(body, encoding="utf-8")
        for command, shown in COMMAND.findall(body) if kind == "console" else ():
            done = subprocess.run(
                ["sh", "-c", command],
                cwd=folder,
                env=environment,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
            )
            count += 1
            if done.returncode != 0 or not is_shown(done.stdout, shown):
                line = text.count("\n", 0, fence.start()) + 1
                print(f"{page}:{line}: {command}\nThe page shows:\n{shown}")
                print(f"It exited with {done.returncode}, and printed:\n{done.stdout}")
                return False
    print(f"{page}: {count} commands print what the page shows")
    return count > 0


def main(qiref: str, *pages: str) -> int:
    with tempfile.TemporaryDirectory(prefix="qiref-tutorial-") as top, ThreadPoolExecutor() as pool:
        runs = [
            pool.submit(follow, Path(page), Path(tempfile.mkdtemp(dir=top)), Path(qiref).absolute())
            for page in pages
        ]
        return 0 if runs and all(run.result() for run in runs) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
