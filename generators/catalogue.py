"""Checks the Chinese catalogue against the sources, with gettext's tools.

Exit status: 0 all is well, 1 there are faults, 2 the check could not be made.

A string in the harness's C that reads like English must be marked for translation. SQL and HTML
tags are exempt. For any other, such as protocol text, write a comment with the words "not
translated" before it or on its line: that exempts the strings from there to the next semicolon at
the end of a line.
"""

import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from generators.command_line import error_text, new_parser
from generators.errors import GeneratorError
from generators.language import N_, Entry, _, read_entries
from generators.output_file import write_output

ROOT = Path(__file__).resolve().parent.parent

Key = tuple[str, str]  # a message's context and its English

# The functions and macros that translate a printf format, with its place among their arguments.
_FORMAT_ARGUMENTS = (
    "FAIL:2",
    "FAIL_WITHIN:2",
    "FAIL_AT:4",
    "FAIL_ON:3",
    "FAIL_HERE:2",
    "problem_set:2",
    "problem_prefix:2",
)
_KEYWORDS = ("_", "N_", "C_:1c,2", "FAIL_UNKNOWN:2", "problem_set_unknown:2", *_FORMAT_ARGUMENTS)
_SKIPPED_FOLDERS = {"tests", "fuzz", "bench", "templates"}
_FAULT_LISTS = "coverage/faulty/*/fault_list.h"
_DEV = Path("dev")
_CTEST_RUNNER = Path("harness/tests/ctest/run_file.c")
_HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: qiref\n"
"Language: zh_CN\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""

_FIELD = re.compile(r"%(\(\w+\)|[-+#0-9.*$]*[hlzjt]*)([A-Za-z]|<\w+>)|\{\w*([:!][^{} ]*)?\}")
_PHRASE = re.compile(
    r"(?<![\w%-])[A-Za-z][a-z]*[,:]? [a-z]{2,}\b(?!_|[a-z-]*=)|%[lz]*[du] [a-z]{3}"
)
_MARKUP = re.compile(r'[\w:-]+="[^"]*"?|<[!?/]?[a-z][^<>]*>?')
_SQL = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE|CREATE|PRAGMA|FROM|JOIN|WHERE|ORDER BY)\b")
_EXEMPT_CODE = re.compile(
    r"^(?=.*(?:(?i:not translated)|assert\())(?s:.*?);[ \t]*(?:/[*/].*)?$", re.MULTILINE
)
_C_STRING = r'"(?:[^"\\\n]|\\.)*"'
_C_TOKEN = re.compile(rf"(?s:/\*.*?\*/)|//.*|'(?:[^'\\]|\\.)+'|(?P<strings>(?:{_C_STRING}\s*)+)")


def main(argv: list[str], root: Path = ROOT) -> int:
    description = N_("Check that every message has a Chinese translation that fits it.")
    parser = new_parser("python3 -m generators.catalogue", description, argv)
    add_mode = parser.add_mutually_exclusive_group().add_argument
    add_mode("files", nargs="*", default=[], metavar="FILE", help=_("check only these sources"))
    add_mode(
        "--merge", action="store_true", help=_("first sort zh*.po into zh.po; drop the unused")
    )
    arguments = parser.parse_args(argv)
    try:
        chosen = [Path(file).resolve(strict=True) for file in arguments.files]
        sources = [path for path in _sources(root) if not chosen or root / path in chosen]
        if others := [str(path) for path in chosen if path not in map(root.joinpath, sources)]:
            print(_("not product code, so not checked: {files}").format(files=" ".join(others)))
        messages = _extract(root, sources)
        if arguments.merge:
            _merge(root, messages)
        catalogue = _read_catalogue(root)
        faults = [
            *_translation_faults(messages, catalogue),
            *_format_faults(messages, catalogue),
            *_unmarked_strings(root, sources, messages),
            *(() if chosen else _unused_entries(messages, catalogue)),
        ]
    except (GeneratorError, OSError) as error:
        print(error_text(error), file=sys.stderr)
        return 2
    summary = _("{messages} messages, {faults} faults")
    print(*sorted(faults), summary.format(messages=len(messages), faults=len(faults)), sep="\n")
    return 1 if faults else 0


def _sources(root: Path) -> list[Path]:
    patterns = "harness/**/*.[ch]", "generators/**/*.py", "coverage/**/*.py", _FAULT_LISTS
    paths = (path.relative_to(root) for pattern in patterns for path in root.glob(pattern))
    product = [path for path in paths if _SKIPPED_FOLDERS.isdisjoint(path.parts)]
    return sorted([*product, *(path for path in (_DEV, _CTEST_RUNNER) if (root / path).exists())])


def _run(folder: Path, *command: str | Path, text: str = "") -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command, cwd=folder, input=text, capture_output=True, encoding="utf-8", errors="replace"
        )
    except FileNotFoundError:
        cause = _("{program} is not installed; it is part of gettext")
        raise GeneratorError(cause.format(program=command[0])) from None


def _output(folder: Path, *command: str | Path, text: str = "") -> str:
    run = _run(folder, *command, text=text)
    if run.returncode != 0:
        raise GeneratorError(run.stderr.strip())
    return run.stdout


def _by_key(po: str) -> dict[Key, Entry]:
    return {(entry.context, entry.english): entry for entry in read_entries(po)}


def _extract(root: Path, sources: Sequence[Path]) -> dict[Key, Entry]:
    """The marked messages. Their comments give their places and the kind of format."""
    keywords = ["--keyword", *(f"--keyword={keyword}" for keyword in (*_KEYWORDS, "FAULT:4"))]
    flags = [f"--flag={argument}:c-format" for argument in _FORMAT_ARGUMENTS]
    command = ["xgettext", "--from-code=UTF-8", "--output=-"]
    messages: dict[Key, Entry] = {}
    if _DEV in sources:
        shell = "--language=Shell", "--keyword=say", "--keyword=describe:2"
        messages |= _by_key(_output(root, *command, *shell, _DEV))
    if code := [path for path in sources if path != _DEV]:
        messages |= _by_key(_output(root, *command, *keywords, *flags, *code))
    return messages


def _catalogue_files(root: Path) -> list[Path]:
    return sorted(root.glob("harness/base/zh*.po"), key=lambda path: path.stem)


def _read_catalogue(root: Path) -> dict[Key, Entry]:
    """msgcat reads copies, since it needs a header. That goes last, to keep the line numbers."""
    paths = _catalogue_files(root)
    with tempfile.TemporaryDirectory() as folder:
        for path in paths:
            data = path.read_bytes()
            header = b"" if b"charset=" in data else b"\n" + _HEADER.encode()
            Path(folder, path.name).write_bytes(data + header)
        return _by_key(_output(Path(folder), "msgcat", "--use-first", *(p.name for p in paths)))


def _quoted(text: str) -> str:
    escapes = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t", "\x1b": "\\033"}
    return '"' + "".join(escapes.get(character, character) for character in text) + '"'


def _po_entry(message: Entry, chinese: str) -> str:
    """The message with its format flags and this translation."""
    flags = "".join(re.findall(r"^#,.*\n", message.comments, re.MULTILINE))
    context = f"msgctxt {_quoted(message.context)}\n" if message.context else ""
    return f"{flags}{context}msgid {_quoted(message.english)}\nmsgstr {_quoted(chinese)}\n\n"


def _merge(root: Path, messages: dict[Key, Entry]) -> None:
    catalogue = _read_catalogue(root)
    used = [
        _po_entry(messages[key], catalogue[key].chinese) for key in messages if key in catalogue
    ]
    command = "msgcat", "--sort-output", "--no-wrap", "--force-po", "-"
    merged = _output(root, *command, text=_HEADER + "".join(used))
    target = root / "harness/base/zh.po"
    write_output(target, merged.encode())
    for path in _catalogue_files(root):
        if path != target:
            path.unlink()


def _places(message: Entry) -> list[str]:
    """Each is FILE:LINE."""
    return " ".join(re.findall(r"^#:(.*)", message.comments, re.MULTILINE)).split()


def _fault(place: str, cause: str, message: Entry) -> str:
    context = f"{_quoted(message.context)}, " if message.context else ""
    return f"{place}: {cause}: {context}{_quoted(message.english)}"


def _has_words(text: str) -> bool:
    return bool(re.search(r"[A-Za-z][a-z]", _FIELD.sub("", text)))


def _is_chinese(text: str) -> bool:
    """A translation that only arranges its arguments counts: Chinese may need no word there."""
    has_only_arguments = _FIELD.search(text) and not _has_words(text)
    return bool(has_only_arguments or re.search(r"[\u4e00-\u9fff]", text))


def _translation_faults(messages: dict[Key, Entry], catalogue: dict[Key, Entry]) -> Iterator[str]:
    for key, message in messages.items():
        place = _places(message)[0]
        chinese = catalogue[key].chinese if key in catalogue else None
        has_words = _has_words(message.english)
        if has_words and "<PRI" in message.english:
            yield _fault(place, _("a message cannot hold a PRI macro; cast to long long"), message)
        elif chinese == "" or (has_words and chinese is None):
            yield _fault(place, _("no translation"), message)
        elif has_words and chinese and not _is_chinese(chinese):
            yield _fault(place, _("the translation has no Chinese in it"), message)


def _format_faults(messages: dict[Key, Entry], catalogue: dict[Key, Entry]) -> Iterator[str]:
    """msgfmt compares the arguments' types. It lets a translation add fields, so count them too."""
    pairs = [(messages[key], catalogue[key].chinese) for key in messages if key in catalogue]
    entries = [_po_entry(*pair) for pair in pairs]
    run = _run(ROOT, "msgfmt", "--check-format", "-o", "-", "-", text=_HEADER + "".join(entries))
    bad_lines = {int(line) for line in re.findall(r"^<stdin>:(\d+):", run.stderr, re.MULTILINE)}
    if run.returncode != 0 and not bad_lines:
        raise GeneratorError(run.stderr.strip())
    line = _HEADER.count("\n") + 1
    for (message, chinese), entry in zip(pairs, entries, strict=True):
        first, line = line, line + entry.count("\n")
        if bad_lines.intersection(range(first, line)) or (
            chinese and _fields(chinese) != _fields(message.english)
        ):
            cause = _("the translation's arguments, or its first or last newline, do not match")
            yield _fault(_places(message)[0], cause, message)


def _fields(text: str) -> tuple[int, set[str]]:
    """How many printf conversions it has, and which named fields."""
    fields = [match[0] for match in _FIELD.finditer(text.replace("%%", ""))]
    named = {field for field in fields if field.startswith(("{", "%("))}
    return sum(field not in named for field in fields), named


def _unused_entries(messages: dict[Key, Entry], catalogue: dict[Key, Entry]) -> Iterator[str]:
    for key in catalogue.keys() - messages.keys():
        yield _fault("harness/base/zh.po", _("no source uses this entry"), catalogue[key])


def _unmarked_strings(
    root: Path, sources: Sequence[Path], messages: dict[Key, Entry]
) -> Iterator[str]:
    marked: dict[str, str] = defaultdict(str)
    for message in messages.values():
        for place in _places(message):
            marked[place] += f"{message.context}\n{message.english}\n"
    for path in (path for path in sources if path.suffix in (".c", ".h")):
        for line, string in _c_strings((root / path).read_text("utf-8")):
            phrase = _PHRASE.search(_MARKUP.sub("\n", string))
            if phrase and not _SQL.search(string) and phrase[0] not in marked[f"{path}:{line}"]:
                entry = Entry("", "", string, "")
                yield _fault(f"{path}:{line}", _("not marked for translation"), entry)


def _c_strings(code: str) -> Iterator[tuple[int, str]]:
    """Each string that is not exempt, with its line. Adjacent literals are one string."""
    exempt = [range(*match.span()) for match in _EXEMPT_CODE.finditer(code)]
    for token in _C_TOKEN.finditer(code):
        if token["strings"] and not any(token.start() in span for span in exempt):
            text = "".join(literal[1:-1] for literal in re.findall(_C_STRING, token[0]))
            text = re.sub(r"\\(.)", lambda escape: '"' if escape[1] == '"' else "\n", text)
            yield code.count("\n", 0, token.start()) + 1, text


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
