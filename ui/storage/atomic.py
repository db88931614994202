"""Writing a file so that a kill or a full disk leaves the old content or the new, never a part."""

import os
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Raises OSError. QSaveFile is not used because the worker process, which has no Qt, writes too."""
    # A fixed name, so that what a kill leaves behind is used up by the next write.
    draft = path.with_name(f".{path.name}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
