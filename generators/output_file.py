"""Writes a user's file whole or not at all, as harness/base/output_file.h describes."""

import contextlib
import errno
import os
import resource
import secrets
import signal
import stat
import sys
from pathlib import Path

# The folder is not ours to change, the file is another's, or it is mounted by itself.
_FORBID_ONLY_RENAME = errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY


def write_output(path: Path, data: bytes) -> None:
    """An OSError names `path`, and never the temporary file."""
    try:
        _write(path, data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _write(path: Path, data: bytes) -> None:
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old and (stream := _standard_stream_of(old)):
        sys.stdout.flush()
        _write_all(stream, data)
    elif old and not stat.S_ISREG(old.st_mode):
        path.write_bytes(data)
    else:
        # Signals wait, so that Ctrl-C leaves neither a fragment nor a temporary file.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        try:
            _write_regular(path, data, old)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _standard_stream_of(file: os.stat_result) -> int | None:
    for stream in 1, 2:
        with contextlib.suppress(OSError):
            if os.path.samestat(os.fstat(stream), file):
                return stream
    return None


def _write_regular(path: Path, data: bytes, old: os.stat_result | None) -> None:
    if old is None:
        _write_and_rename(path.resolve(), data, None)
    elif old.st_nlink != 1 or not os.access(path, os.W_OK):
        _write_in_place(path, data, old.st_size)
    else:
        try:
            _write_and_rename(path.resolve(), data, old)
        except OSError as error:
            if error.errno not in _FORBID_ONLY_RENAME:
                raise
            _write_in_place(path, data, old.st_size)


def _write_and_rename(target: Path, data: bytes, old: os.stat_result | None) -> None:
    temporary = target.with_name(f".qiref-{secrets.token_hex(8)}")
    file = os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600 if old else 0o666)
    try:
        made = os.fstat(file)
        if old and (made.st_uid, made.st_gid) != (old.st_uid, old.st_gid):
            os.fchown(file, old.st_uid, old.st_gid)
        if old and made.st_mode != old.st_mode:
            os.fchmod(file, stat.S_IMODE(old.st_mode))
        _write_all(file, data)
        _synchronise(file)
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
        os.close(file)


def _write_in_place(path: Path, data: bytes, old_size: int) -> None:
    """What lies past the old end goes first, so a lack of room shows before a byte is lost."""
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)[0]
    if limit != resource.RLIM_INFINITY and len(data) > limit:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    file, size = os.open(path, os.O_WRONLY), old_size
    try:
        os.lseek(file, old_size, os.SEEK_SET)
        _write_all(file, data[old_size:])
        _synchronise(file)
        os.lseek(file, 0, os.SEEK_SET)
        _write_all(file, data[:old_size])
        size = len(data)
    finally:
        os.ftruncate(file, size)
        os.close(file)


def _write_all(file: int, data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        rest = rest[os.write(file, rest) :]


def _synchronise(file: int) -> None:
    """Some file systems report a full disk only now, and some cannot synchronise at all."""
    try:
        os.fsync(file)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise
