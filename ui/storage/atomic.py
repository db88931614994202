"""Writing a file so that a kill or a full disk leaves the old content or the new, never a part."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path


def write_atomically(path: Path, data: bytes, destination: Callable[[Path], Path] = Path) -> Path:
    """Returns where the file went, or raises OSError.

    ``destination`` may clear the way or name another path. It is asked once the data is on the disk, just
    before the rename: QSaveFile has no such moment.
    """
    # A fixed name, so that what a kill leaves behind is used up by the next write.
    draft = path.with_name(f".{path.name}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # On Windows a virus scanner or the search indexer holds a new file for a moment.
        for seconds in (0.01, 0.03, 0.06):
            with suppress(PermissionError):
                return draft.replace(destination(path))
            time.sleep(seconds)
        return draft.replace(destination(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def free_name(path: Path, first: int = 2) -> Path:
    """With the first number that no file has."""
    names = (path.with_stem(f"{path.stem}-{number}") for number in count(first))
    return next(name for name in names if not os.path.lexists(name))
