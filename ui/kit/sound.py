"""Sound effects. Without a sound device the game is silent and otherwise unchanged."""

import logging
import sys
import threading
import time
import wave
from array import array
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import zip_longest
from queue import Empty, SimpleQueue
from typing import Any, Protocol, cast

from trix.locations import bundled

NAMES = ("deal", "card", "gather", "double", "penalty", "bonus", "pass", "refuse", "crown", "win")
SAMPLE_RATE = 32000
_MAX_VOICES = 6
_NOT_SPEAKERS = ("NULL", "CUSTOM", "JACK")
_RETRY_SECONDS = 60
# Longer than the longest effect, and than the pause between two cards of a trick.
_IDLE_SECONDS = 4.0

_log = logging.getLogger(__name__)

Stream = Generator[bytes, int, None]


class Device(Protocol):
    def start(self, stream: Stream, /) -> None: ...
    def stop(self) -> None: ...
    def close(self) -> None: ...


@cache
def _quieten_alsa() -> object:
    """ALSA prints a page of complaints where there is no sound card. The cache keeps the handler alive."""
    import ctypes

    try:
        alsa = ctypes.CDLL("libasound.so.2")
    except OSError:
        return None
    ignore = ctypes.CFUNCTYPE(None)(lambda: None)
    alsa.snd_lib_error_set_handler(ignore)
    return ignore


@contextmanager
def _numpy_hidden() -> Iterator[None]:
    """miniaudio loads NumPy if it can, which costs 15 MB and ends the process on an old processor."""
    modules: dict[str, Any] = sys.modules
    modules.setdefault("numpy", None)
    try:
        yield
    finally:
        if modules["numpy"] is None:
            del modules["numpy"]


def open_speaker() -> Device:
    with _numpy_hidden():
        import miniaudio

    if sys.platform == "linux":
        _quieten_alsa()

    # Left to itself miniaudio falls back to a device that plays to nowhere.
    backends = [backend for backend in miniaudio.get_enabled_backends() if backend.name not in _NOT_SPEAKERS]
    backends.sort(key=lambda backend: backend.value)
    # A device that fails to open keeps its context, which the collector would close on another thread: on
    # Windows that shuts down COM under Qt. So it is made in two steps, to be at hand for closing here.
    device = miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice)
    try:
        device.__init__(
            nchannels=1, sample_rate=SAMPLE_RATE, buffersize_msec=30, backends=backends, app_name="Trix"
        )
    except Exception:
        device.close()
        raise
    return cast(Device, device)


@cache
def _samples(name: str) -> "array[int]":
    with wave.open(str(bundled("resources", "sounds", f"{name}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


class Mixer:
    """Adds up the effects that are sounding, as 16-bit mono."""

    def __init__(self) -> None:
        self.gain = 1.0
        self._voices: list[memoryview] = []
        self._lock = threading.Lock()

    def add(self, samples: "array[int]") -> None:
        with self._lock:
            self._voices = [*self._voices, memoryview(samples)][-_MAX_VOICES:]

    def take(self, frames: int) -> bytes:
        with self._lock:
            pieces = [voice[:frames] for voice in self._voices]
            self._voices = [voice[frames:] for voice in self._voices if len(voice) > frames]
        gain = self.gain
        levels = [int(level * gain) for level in map(sum, zip_longest(*pieces, fillvalue=0))]
        if levels and max(max(levels), -min(levels)) > 32767:
            levels = [max(-32767, min(32767, level)) for level in levels]
        return array("h", levels).tobytes().ljust(frames * 2, b"\0")

    def stream(self) -> Stream:
        frames = yield b""
        while True:
            frames = yield self.take(frames)


class Sounds:
    """Plays effects by name. No call waits for the device, which lives on a thread of its own."""

    def __init__(self, open_device: Callable[[], Device] = open_speaker, idle: float = _IDLE_SECONDS) -> None:
        self._open_device = open_device
        self._idle = idle
        self._mixer = Mixer()
        self._requests: SimpleQueue[str | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._silent_until = 0.0

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"no such sound: {name!r}")
        if time.monotonic() < self._silent_until or self._mixer.gain == 0:
            return
        self._requests.put(name)
        if self._thread is None or not self._thread.is_alive():
            self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
            self._thread.start()

    def set_volume(self, volume: float) -> None:
        """From 0, which is mute, to 1."""
        # Squared, since the ear hears a straight slider as loud almost all the way down.
        self._mixer.gain = max(0.0, min(1.0, volume)) ** 2

    def close(self) -> None:
        self._silent_until = float("inf")
        if self._thread is not None:
            self._requests.put(None)
            self._thread.join(timeout=1)

    def _run(self) -> None:
        try:
            device = self._open_device()
            try:
                self._serve(device)
            finally:
                device.close()
        except Exception as error:  # Whatever the sound system does, the game goes on.
            # Headphones may be plugged in later.
            self._silent_until = max(self._silent_until, time.monotonic() + _RETRY_SECONDS)
            self._requests = SimpleQueue()
            _log.info("playing without sound: %r", error)

    def _serve(self, device: Device) -> None:
        running = False
        while True:
            try:
                name = self._requests.get(timeout=self._idle if running else None)
            except Empty:
                device.stop()
                running = False
                continue
            if name is None:
                return
            self._mixer.add(_samples(name))
            if not running:
                stream = self._mixer.stream()
                next(stream)
                device.start(stream)
                running = True
