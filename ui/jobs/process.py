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
from threading import Event, Lock, Thread
from typing import BinaryIO

LENGTH = struct.Struct("<I")
_WATCH_SECONDS = 1
_BEAT_SECONDS = 0.5
_LEAST_WORK_SECONDS = 0.002
_ENDLESS_SECONDS = 20


class Reply(Enum):
    WORKING = auto()
    ITEM = auto()
    DONE = auto()
    FAILED = auto()


def pack(message: object) -> bytes:
    data = pickle.dumps(message)
    return LENGTH.pack(len(data)) + data


def serve(parent: int | None, *, humble: bool) -> int:
    """Run jobs until the pipe is closed or the process with the id ``parent`` ends."""
    _lower_priority(humble=humble)
    if parent is not None:
        Thread(target=_end_with, args=(parent,), daemon=True).start()
    for library in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[library] = "1"
    # A library that prints must not write into the replies.
    pipe = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    # By number, since a program with no console has no sys.stdin.
    with open(0, "rb", closefd=False) as requests, os.fdopen(pipe, "wb") as stream:
        replies = _Replies(stream)
        while len(header := requests.read(LENGTH.size)) == LENGTH.size:
            replies.send_all(_run(requests.read(LENGTH.unpack(header)[0])))
    return 0


def _lower_priority(*, humble: bool) -> None:
    """Thinking yields to the window whenever they want the same core, and humble work to everything."""
    if sys.platform == "win32":
        import _winapi
        import ctypes

        rank = _winapi.IDLE_PRIORITY_CLASS if humble else _winapi.BELOW_NORMAL_PRIORITY_CLASS
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_winapi.GetCurrentProcess()), rank)
    else:
        os.nice(19 if humble else 5)


class _Replies:
    """Between replies it says that the job is working, so a slow computer is not taken for a stuck one.

    It stops saying so when the job uses no processor time, or an endless amount for one reply.
    """

    def __init__(self, stream: BinaryIO) -> None:
        self._stream, self._lock, self._busy = stream, Lock(), Event()
        self._replied_at = 0.0
        Thread(target=self._beat, daemon=True).start()

    def send_all(self, replies: Iterator[bytes]) -> None:
        self._replied_at = time.process_time()
        self._busy.set()
        for reply in replies:
            self._replied_at = time.process_time()
            self._send(reply)
        self._busy.clear()

    def _beat(self) -> None:
        while self._busy.wait():
            before = time.process_time()
            time.sleep(_BEAT_SECONDS)
            working = before + _LEAST_WORK_SECONDS < time.process_time() < self._replied_at + _ENDLESS_SECONDS
            if working and self._busy.is_set():
                self._send(pack((Reply.WORKING, None)))

    def _send(self, reply: bytes) -> None:
        with self._lock:
            self._stream.write(reply)
            self._stream.flush()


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
        result = pickle.loads(request)()
        if isinstance(result, Iterator):
            for item in result:
                yield pack((Reply.ITEM, item))
            result = None
        yield pack((Reply.DONE, result))
    except Exception:
        yield pack((Reply.FAILED, traceback.format_exc()))
