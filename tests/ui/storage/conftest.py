import errno
import os

import pytest

from ui.storage import journal


@pytest.fixture
def disk(monkeypatch):
    """Set ``disk.refuses`` to "write" or "rename" to have the system fail that way, and to "" to mend it."""

    class Disk:
        refuses = ""

    def failing(kind, real, code):
        def call(*arguments):
            if Disk.refuses == kind:
                raise OSError(code, os.strerror(code))
            return real(*arguments)

        return call

    monkeypatch.setattr(journal, "RETRY_MS", 5)
    monkeypatch.setattr(os, "fsync", failing("write", os.fsync, errno.ENOSPC))
    for name in ("replace", "rename"):
        monkeypatch.setattr(os, name, failing("rename", getattr(os, name), errno.EACCES))
    return Disk
