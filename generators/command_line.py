"""What the Python commands share: --lang, and argparse's and the system's words in it."""

import argparse
import errno
import io
import os
import re
import sys
from collections.abc import Sequence

from generators.language import LANGUAGES, N_, _, set_language

# argparse looks these up itself. They are listed so that the catalogue keeps them.
_ARGPARSE_MESSAGES = (
    N_("usage: "),
    N_("options"),
    N_("%(heading)s:"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("unrecognized arguments: %s"),
    N_("not allowed with argument %s"),
    N_("ignored explicit argument %r"),
    N_("the following arguments are required: %s"),
    N_("expected one argument"),
    N_("expected at least one argument"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
)

# By number, since each C library words them in its own way.
_SYSTEM_ERRORS = {
    errno.ENOENT: N_("No such file or directory"),
    errno.EACCES: N_("Permission denied"),
    errno.EPERM: N_("Operation not permitted"),
    errno.EEXIST: N_("File exists"),
    errno.EISDIR: N_("Is a directory"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.ENOSPC: N_("No space left on device"),
    errno.EDQUOT: N_("Disk quota exceeded"),
    errno.EFBIG: N_("File too large"),
    errno.EROFS: N_("Read-only file system"),
    errno.ENAMETOOLONG: N_("File name too long"),
    errno.ELOOP: N_("Too many levels of symbolic links"),
}

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def new_parser(prog: str, description: str, argv: Sequence[str]) -> argparse.ArgumentParser:
    """Starts a command: sets the language from `argv`, and makes the output UTF-8.

    The parser has --lang already. Mark `description` with N_, and later help texts with _.
    """
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")
    vars(argparse)["_"] = _  # Its own _ is gettext's, which needs an installed catalogue.
    _set_language_from(argv)
    parser = argparse.ArgumentParser(prog=prog, description=_(description))
    parser.add_argument(
        "--lang", choices=LANGUAGES, help=_("the language of messages; default: the locale's")
    )
    return parser


def error_text(error: Exception) -> str:
    """The error in the user's language, with nothing in it that a terminal would obey."""
    text = str(error)
    if isinstance(error, OSError):
        if error.errno in _SYSTEM_ERRORS:
            text = _(_SYSTEM_ERRORS[error.errno])
        else:
            text = _("system error: {cause}").format(cause=error.strerror or text)
        if error.filename is not None:
            text = f"{error.filename}: {text}"
    return terminal_text(text)


def flush_output(status: int) -> int:
    """Ends a command: gives `status`, or says why its output is lost and gives 2."""
    try:
        print(end="", flush=True)
    except OSError as error:
        return report_lost_output(error)
    return status


def report_lost_output(error: OSError) -> int:
    """Says why standard output failed, and gives the exit status."""
    message = _("cannot write the output: {cause}").format(cause=error_text(error))
    print(f"qiref: {message}", file=sys.stderr)
    # Python would try again as it exits, and then give a status of its own.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 2


def terminal_text(text: str) -> str:
    return _CONTROL_CHARACTER.sub(lambda match: f"\\x{ord(match[0]):02x}", text)


def _set_language_from(argv: Sequence[str]) -> None:
    """--lang is read first, because the help and the errors of the other flags depend on it."""
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--lang", nargs="?")
    name = parser.parse_known_args(argv)[0].lang
    if name in LANGUAGES:
        set_language(name)
