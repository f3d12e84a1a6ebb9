"""Reads a text file in any encoding that an editor may have saved."""

import codecs
from pathlib import Path

from generators.errors import GraphError, Place
from generators.language import _


def read_text(path: Path) -> str:
    data = path.read_bytes()
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "gb18030"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise GraphError(Place(path, 1), _("the encoding is not UTF-8, GBK or UTF-16"))
