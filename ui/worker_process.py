"""The child process that does the thinking, and how it talks to the window. It never imports Qt.

Each message is a length and a pickle, and passes only between the game and the child that it started.
"""

import os
import pickle
import struct
import sys
import traceback
from collections.abc import Iterator
from enum import Enum, auto

LENGTH = struct.Struct("<I")


class Reply(Enum):
    ITEM = auto()
    DONE = auto()
    FAILED = auto()


def pack(message: object) -> bytes:
    data = pickle.dumps(message)
    return LENGTH.pack(len(data)) + data


def serve() -> int:
    """Run jobs until the window closes the pipe or dies."""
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
