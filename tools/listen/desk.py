"""A desktop of its own, with the game and Orca on it. Keys go in, and speech comes out."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

_PATIENCE_S = 45
_BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
# Orca indents the later lines of an utterance.
_SPEECH = re.compile(rb"SPEECH OUTPUT: '((?:.*\n {18})*.*)' ?(?:voice=\w+)? ?(?:\[?\{.*\}\]?|None)\n")
_ORCA_SETTINGS = """
from orca import debug, settings
debug.debugFile.reconfigure(line_buffering=True)
settings.enableKeyEcho = settings.enableBraille = settings.enableSound = False
"""
# X key codes, so that a letter is the same key under every layout.
_ROWS = {"1234567890": 10, "QWERTYUIOP": 24, "ASDFGHJKL": 38, "ZXCVBNM": 52}
_CODES = {key: str(first + place) for keys, first in _ROWS.items() for place, key in enumerate(keys)}


class SilenceError(Exception):
    """What was waited for was not said."""


class Desk(ExitStack):
    """It leaves transcript.txt, orca.log and the game's data in its folder."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder, self.data = folder, folder / "data"
        self.heard: list[str] = []
        self._unheard, self._tail = 0, b""
        home = folder / "home"
        (home / ".local/share/orca").mkdir(parents=True)
        (home / ".local/share/orca/orca-customizations.py").write_text(_ORCA_SETTINGS)
        home.chmod(0o700)
        self._environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            # Orca logs what it would say even with no speech server.
            "SPEECHD_CMD": "/bin/false",
        }
        (folder / "orca.log").touch()
        self._log = self.enter_context((folder / "orca.log").open("rb"))
        self._transcript = self.enter_context((folder / "transcript.txt").open("w", 1, "utf-8"))
        self._errors = self.enter_context((folder / "errors.txt").open("w"))

    def open(self, game: Sequence[str], layout: str, display: str = "") -> None:
        """``game`` is its command line; ``layout`` is the keyboard's."""
        screen = ["Xvfb", *display.split(), "-displayfd", "1", "-noreset", "-screen", "0", "1024x640x24"]
        self._environment["DISPLAY"] = ":" + self._first_line(*screen)
        self._run("setxkbmap", layout)
        session = "echo $DBUS_SESSION_BUS_ADDRESS; exec $0 --launch-immediately --a11y=1 --screen-reader=1"
        bus = self._first_line("dbus-run-session", "--", "sh", "-c", session, _BUS_LAUNCHER)
        self._environment["DBUS_SESSION_BUS_ADDRESS"] = bus
        self._start("orca", "--debug-file", str(self.folder / "orca.log"))
        self.wait_for(bool)
        self._start(*game, "--data-dir", str(self.data))
        self._run("xdotool", "search", "--sync", "--onlyvisible", "--class", "trix", "windowfocus", "--sync")

    @property
    def place(self) -> int:
        """In ``heard``, of the utterance last waited for."""
        return self._unheard - 1

    def press(self, key: str) -> None:
        """A letter, a digit, or X's name for a key."""
        self._transcript.write(f"[{key}]\n")
        self._run("xdotool", "key", _CODES.get(key, key))

    def wait_for(self, wanted: Callable[[str], object], seconds: float = _PATIENCE_S) -> str:
        """The next utterance of this kind. All before it count as heard."""
        deadline = time.monotonic() + seconds
        while True:
            for line in self.heard[self._unheard :]:
                self._unheard += 1
                if wanted(line):
                    return line
            if time.monotonic() > deadline:
                raise SilenceError(f"silence after {self.heard[-3:]}; see {self.folder}")
            time.sleep(0.02)
            self._listen()

    def wait_for_quiet(self, seconds: float) -> None:
        """Where it is not known what will be said."""
        with suppress(SilenceError):
            while self.wait_for(bool, seconds):
                pass

    def _listen(self) -> None:
        log, read = self._tail + self._log.read(), 0
        for speech in _SPEECH.finditer(log):
            read = speech.end()
            for line in filter(None, map(str.strip, speech[1].decode().splitlines())):
                self.heard.append(line.removesuffix("."))
                self._transcript.write(f"    {line}\n")
        self._tail = log[read:]

    def _start(self, *command: str, talks: bool = False) -> subprocess.Popen[str]:
        process = subprocess.Popen(
            command,
            env=self._environment,
            stdout=subprocess.PIPE if talks else self._errors,
            stderr=self._errors,
            text=True,
            start_new_session=True,
        )
        self.callback(_end, process)
        return process

    def _first_line(self, *command: str) -> str:
        output = self._start(*command, talks=True).stdout
        if not (output and (line := output.readline().strip())):
            sys.exit(f"{command[0]} did not start; see {self._errors.name}")
        return str(line)

    def _run(self, *command: str) -> None:
        subprocess.run(command, env=self._environment, check=True, timeout=_PATIENCE_S)


def _end(process: subprocess.Popen[str]) -> None:
    """With all that it has started."""
    with suppress(ProcessLookupError, subprocess.TimeoutExpired):
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(3)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
