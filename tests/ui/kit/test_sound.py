import subprocess
import sys
import threading
import wave
from array import array
from queue import SimpleQueue

import pytest

from tests.processes import ROOT
from trix.locations import bundled
from ui.kit.sound import NAMES, SAMPLE_RATE, Mixer, Sounds


class FakeDevice:
    def __init__(self):
        self.calls = SimpleQueue()

    def open(self):
        self.thread = threading.current_thread()
        return self

    def start(self, stream):
        self.stream = stream
        self.calls.put("start")

    def stop(self):
        self.calls.put("stop")

    def close(self):
        self.calls.put("close")

    def next_call(self):
        return self.calls.get(timeout=10)


def recording(name):
    with wave.open(str(bundled("resources", "sounds", f"{name}.wav"))) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, SAMPLE_RATE)
        return array("h", file.readframes(file.getnframes()))


@pytest.mark.parametrize("name", NAMES)
def test_each_effect_is_short_quiet_and_free_of_clicks_at_its_ends(name):
    samples = recording(name)
    assert len(samples) < 3 * SAMPLE_RATE
    assert 3000 < max(map(abs, samples)) <= 16384
    assert max(abs(samples[0]), abs(samples[-1])) < 50


def test_overlapping_effects_add_up_clip_and_end_in_silence():
    mixer = Mixer()
    mixer.add(array("h", [1, 2, 30000, -30000, 5]))
    assert list(array("h", mixer.take(1))) == [1]
    mixer.add(array("h", [10, 30000, -30000]))
    assert list(array("h", mixer.take(6))) == [12, 32767, -32767, 5, 0, 0]
    assert mixer.take(2) == bytes(4)


@pytest.mark.parametrize(("volume", "gain"), [(1, 1), (0.5, 0.25), (7, 1)])
def test_an_effect_reaches_the_device_at_the_volume_set(volume, gain):
    device = FakeDevice()
    sounds = Sounds(device.open)
    sounds.set_volume(volume)
    sounds.play("card")
    assert device.next_call() == "start"
    assert device.thread is not threading.current_thread()
    assert list(array("h", device.stream.send(2000))) == [int(s * gain) for s in recording("card")[:2000]]
    sounds.close()
    assert device.next_call() == "close"


def test_the_device_stops_when_idle_and_starts_again():
    device = FakeDevice()
    sounds = Sounds(device.open, idle=0.01)
    for _ in range(2):
        sounds.play("deal")
        assert [device.next_call(), device.next_call()] == ["start", "stop"]
    sounds.close()


def test_muted_or_closed_it_never_opens_the_device():
    device = FakeDevice()
    muted, closed = Sounds(device.open), Sounds(device.open)
    muted.set_volume(0)
    closed.close()
    for sounds in (muted, closed):
        sounds.play("win")
        sounds.close()
    assert device.calls.empty()


def test_without_a_device_it_tries_once_and_stays_silent():
    attempts = []

    def refuse():
        attempts.append(1)
        raise OSError("no sound card")

    sounds = Sounds(refuse)
    for name in NAMES:
        sounds.play(name)
    sounds.close()
    assert attempts == [1]


def test_a_device_that_fails_to_open_is_closed_at_once_on_the_same_thread(monkeypatch):
    import miniaudio

    closed = []

    class Broken(miniaudio.PlaybackDevice):
        def __init__(self, **options):
            super().__init__(backends=[miniaudio.Backend.NULL])
            raise miniaudio.MiniaudioError("failed to init device")

        def close(self):
            if self._context is not None:
                closed.append(threading.current_thread().name)
            super().close()

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Broken)
    sounds = Sounds()
    sounds.play("card")
    sounds._thread.join(10)
    assert closed == ["sound"]


def test_an_unknown_name_is_refused():
    with pytest.raises(ValueError, match="trumpet"):
        Sounds().play("trumpet")


def test_miniaudio_draws_on_the_stream_and_restarts():
    import miniaudio

    mixer, drawn = Mixer(), threading.Event()
    take = mixer.take
    mixer.take = lambda frames: drawn.set() or take(frames)
    with miniaudio.PlaybackDevice(
        nchannels=1, buffersize_msec=10, backends=[miniaudio.Backend.NULL]
    ) as device:
        for _ in range(2):
            stream = mixer.stream()
            next(stream)
            device.start(stream)
            assert drawn.wait(10)
            device.stop()
            drawn.clear()


def test_importing_the_art_and_sound_loads_nothing_heavy():
    modules = "ui.kit.sound, ui.kit.art.cards, ui.kit.art.icons, ui.kit.art.portraits, ui.kit.art.surfaces"
    script = f"import sys, {modules}; print({{'numpy', 'babel', 'miniaudio', 'fontpkg'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "set()"


def test_opening_the_speaker_leaves_numpy_unloaded_and_still_loadable():
    script = """
import contextlib, sys
from ui.kit.sound import open_speaker
with contextlib.suppress(Exception):
    open_speaker().close()
print(sorted({"numpy", "miniaudio"} & set(sys.modules)))
import numpy
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert loaded.strip() == "['miniaudio']"
