"""Writing a file so that a kill or a full disk leaves the old content or the new, never a part."""

import os
import time
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> Path:
    """Returns the path, or raises OSError."""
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
                return draft.replace(path)
            time.sleep(seconds)
        return draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
