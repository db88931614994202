"""The child process that does the thinking, and how it talks to the window. It never imports Qt.

Each message is a length and a pickle, and passes only between the game and the child that it started.
"""

import os
import pickle
import struct
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from threading import Thread

LENGTH = struct.Struct("<I")
_WATCH_SECONDS = 1


class Reply(Enum):
    ITEM = auto()
    DONE = auto()
    FAILED = auto()


def pack(message: object) -> bytes:
    data = pickle.dumps(message)
    return LENGTH.pack(len(data)) + data


def serve(parent: int | None) -> int:
    """Run jobs until the pipe is closed or the process with the id ``parent`` ends."""
    if parent is not None:
        Thread(target=_end_with, args=(parent,), daemon=True).start()
    for library in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[library] = "1"
    if sys.platform != "win32":
        # Thinking yields to the window whenever they want the same core.
        os.nice(5)
    # A library that prints must not write into the replies.
    pipe = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    # By number, since a program with no console has no sys.stdin.
    with open(0, "rb", closefd=False) as requests, os.fdopen(pipe, "wb") as replies:
        while len(header := requests.read(LENGTH.size)) == LENGTH.size:
            for reply in _run(requests.read(LENGTH.unpack(header)[0])):
                replies.write(reply)
                replies.flush()
    return 0


def _end_with(parent: int) -> None:
    """The pipe is not enough: it is not read during a job, and another process may hold it open."""
    if sys.platform == "win32":
        import _winapi

        # It cannot be opened once it has ended.
        with suppress(OSError):
            process = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent)
            _winapi.WaitForSingleObject(process, _winapi.INFINITE)
    else:
        while os.getppid() == parent:
            time.sleep(_WATCH_SECONDS)
    os._exit(0)


def _run(request: bytes) -> Iterator[bytes]:
    try:
        function, arguments = pickle.loads(request)
        result = function(*arguments)
        if isinstance(result, Iterator):
            for item in result:
                yield pack((Reply.ITEM, item))
            result = None
        yield pack((Reply.DONE, result))
    except Exception:
        yield pack((Reply.FAILED, traceback.format_exc()))
