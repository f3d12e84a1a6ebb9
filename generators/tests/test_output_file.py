"""A user's file is written whole or not at all."""

import errno
import os
import resource
import tempfile
import unittest
from pathlib import Path

from generators.output_file import write_output


class OutputFileTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "page"
        self.file.write_bytes(b"precious")

    def assert_too_large(self, path: Path) -> None:
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, before[1]))
        try:
            with self.assertRaises(OSError) as caught:
                write_output(path, bytes(200))
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)
        error = caught.exception
        self.assertEqual((error.errno, error.filename), (errno.EFBIG, str(path)))

    def test_a_failure_leaves_the_folder_as_it_was(self) -> None:
        self.assert_too_large(self.file)
        self.assert_too_large(self.folder / "new")
        self.assertEqual(os.listdir(self.folder), ["page"])
        os.link(self.file, self.folder / "other")
        self.assert_too_large(self.file)
        self.assertEqual(self.file.read_bytes(), b"precious")

    def test_the_mode_and_a_symbolic_link_stay(self) -> None:
        self.file.chmod(0o604)
        (link := self.folder / "link").symlink_to("page")
        write_output(link, b"new")
        self.assertTrue(link.is_symlink())
        self.assertEqual(self.file.read_bytes(), b"new")
        self.assertEqual(self.file.stat().st_mode & 0o777, 0o604)

    def test_a_hard_link_sees_the_new_bytes(self) -> None:
        os.link(self.file, other := self.folder / "other")
        for data in b"longer than before", b"short":
            write_output(self.file, data)
            self.assertEqual(other.read_bytes(), data)

    def test_a_pipe_is_written_and_not_replaced(self) -> None:
        os.mkfifo(pipe := self.folder / "pipe")
        reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        write_output(pipe, b"new")
        self.assertEqual(os.read(reader, 9), b"new")
