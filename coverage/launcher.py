"""How qiref starts a command that is written in Python: `launcher.py MODULE QIREF ARGUMENT...`.

It keeps to what an old Python can read, so that it can say what is missing.
"""

import importlib
import importlib.util
import signal
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)


def main() -> int:
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    module, qiref, *arguments = sys.argv[1:]
    if sys.version_info < OLDEST_PYTHON or importlib.util.find_spec("yaml") is None:
        from generators.command_line import new_parser
        from generators.language import _

        new_parser("qiref", "", arguments)
        message = _(
            "this command needs Python 3.11 with PyYAML, which {python} is not. Debian calls "
            "them python3 and python3-yaml; QIREF_PYTHON chooses another Python"
        )
        print("qiref: " + message.format(python=sys.executable), file=sys.stderr)
        return 2
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        from generators.command_line import flush_output

        return flush_output(importlib.import_module(module).main(Path(qiref), arguments))
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
