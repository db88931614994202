"""Synthesise the sound effects into resources/sounds: ``python -m tools.make_sounds``."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ui.kit.sound import SAMPLE_RATE

Signal = NDArray[np.float64]

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
# Maqam Rast on C, in hertz. Its third and seventh are half flat.
C, D, E_HALF_FLAT, F, G, A, B_HALF_FLAT = (261.63 * 2 ** (step / 12) for step in (0, 2, 3.5, 5, 7, 9, 10.5))


def _clock(seconds: float) -> Signal:
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def _struck(time: Signal, attack: float, decay: float) -> Signal:
    return np.asarray((1 - np.exp(-time / attack)) * np.exp(-time / decay))


def _noise(seconds: float, low: float, high: float, seed: int) -> Signal:
    count = len(_clock(seconds))
    pitch = np.fft.rfftfreq(count, 1 / SAMPLE_RATE)
    band = (pitch / low) ** 2 / (1 + (pitch / low) ** 2) / (1 + (pitch / high) ** 4)
    noise = np.fft.irfft(np.fft.rfft(np.random.default_rng(seed).normal(size=count)) * band, count)
    return np.asarray(noise / noise.std(), dtype=np.float64)


def _mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up (start in seconds, loudness, signal)."""
    total = np.zeros(max(round(start * SAMPLE_RATE) + len(signal) for start, _, signal in parts))
    for start, loudness, signal in parts:
        first = round(start * SAMPLE_RATE)
        total[first : first + len(signal)] += loudness * _faded(signal)
    return total


def _faded(signal: Signal) -> Signal:
    """Bring the last fifth down to nothing, so that no sound ends in a click."""
    return signal * np.minimum(1, np.linspace(5, 0, len(signal)))


def _ringing(seconds: float, modes: list[tuple[float, float, float]], attack: float = 0.0008) -> Signal:
    """A body that rings at each (pitch, loudness, decay)."""
    time = _clock(seconds)
    total = np.zeros_like(time)
    for pitch, loudness, decay in modes:
        total += loudness * np.sin(2 * np.pi * pitch * time) * _struck(time, attack, decay)
    return total


def _slide(seconds: float, seed: int) -> Signal:
    """Card over felt."""
    swell = np.sin(np.pi * (_clock(seconds) / seconds) ** 0.6) ** 2
    return np.asarray(_noise(seconds, 700, 3600, seed) * swell)


def _slap(seed: int) -> Signal:
    """A card landing."""
    snap = _noise(0.09, 600, 4200, seed) * _struck(_clock(0.09), 0.0012, 0.011)
    return _mix((0, 0.5, snap), (0.001, 1, _ringing(0.11, [(165, 0.8, 0.02), (290, 0.5, 0.014)], 0.002)))


def _knock(pitch: float) -> Signal:
    """A knuckle on walnut."""
    modes = [
        (pitch, 1, 0.03),
        (pitch * 1.83, 0.7, 0.02),
        (pitch * 3.1, 0.45, 0.012),
        (pitch * 5.3, 0.2, 0.006),
    ]
    tick = _noise(0.03, 800, 2800, 1) * _struck(_clock(0.03), 0.0004, 0.003)
    return _mix((0, 1, _ringing(0.18, modes)), (0, 0.25, tick))


def _string(pitch: float, seconds: float, brightness: float) -> Signal:
    """A course of two strings, slightly apart in tune, plucked near the bridge."""
    modes = [
        (
            pitch * partial * tuning,
            np.sin(partial * np.pi * 0.14) / partial / (1 + (pitch * partial / brightness) ** 2),
            seconds / 3.6 / (1 + pitch * (partial - 1) / brightness * 1.6),
        )
        for partial in range(1, int(9000 / pitch))
        for tuning in (0.9988, 1.0012)
    ]
    plectrum = _noise(0.02, 1200, 4000, 2) * _struck(_clock(0.02), 0.0003, 0.002)
    return _mix((0, 1, _ringing(seconds, modes, 0.0015)), (0, 0.08, plectrum), (0, 0.08, _knock(190)))


def _oud(pitch: float, seconds: float = 0.6) -> Signal:
    return _string(pitch, seconds, 1700)


def _qanun(pitch: float, seconds: float = 0.8) -> Signal:
    return _string(pitch, seconds, 3400)


def _in_room(signal: Signal) -> Signal:
    echo = _noise(0.3, 200, 2600, 3) * _struck(_clock(0.3), 0.012, 0.06)
    return _mix(
        (0, 1, signal), (0.012, 0.25 / float(np.linalg.norm(echo)), np.convolve(signal, echo).astype(float))
    )


def _win() -> Signal:
    """A run up the maqam on the qanun, answered by the oud and a hand drum."""
    run = [(0.075 * step, 0.55, _qanun(pitch, 0.6)) for step, pitch in enumerate((C, D, E_HALF_FLAT, F, G))]
    turn = [(0.48, 0.7, _qanun(2 * C)), (0.66, 0.6, _qanun(B_HALF_FLAT)), (0.75, 0.55, _qanun(A))]
    turn += [(0.84, 0.6, _qanun(B_HALF_FLAT))]
    trill = [(1.02 + 0.07 * step, 0.75 * 0.72**step, _qanun(2 * C, 1.1)) for step in range(5)]
    bass = [
        (0, 0.7, _oud(C / 2)),
        (0.48, 0.7, _oud(G / 2)),
        (1.02, 0.8, _oud(C / 2, 1.4)),
        (1.04, 0.5, _oud(G, 1.3)),
    ]
    drum = [(start, 0.4, _knock(pitch)) for start, pitch in ((0, 105), (0.48, 105), (0.84, 420), (1.02, 105))]
    return _in_room(_mix(*run, *turn, *trill, *bass, *drum))


def effects() -> dict[str, tuple[float, Signal]]:
    """Each effect with its peak, as a share of full scale. Those heard most often are the quietest."""
    crown = [(0.1 * step, 1, _oud(pitch)) for step, pitch in enumerate((G / 2, C, D))]
    return {
        "deal": (0.13, _mix((0, 0.5, _slide(0.07, 4)), (0.04, 0.6, _slap(5)))),
        "card": (0.3, _mix((0, 0.1, _slide(0.04, 6)), (0.02, 1, _slap(7)))),
        "gather": (0.17, _mix((0, 0.8, _slide(0.2, 8)), (0.06, 0.6, _slide(0.18, 9)), (0.2, 1, _slap(10)))),
        "double": (0.5, _in_room(_mix((0, 0.85, _knock(200)), (0.13, 1, _knock(215))))),
        "penalty": (0.3, _in_room(_mix((0, 0.9, _oud(233.08, 0.3)), (0.13, 1, _oud(G / 2, 0.55))))),
        "bonus": (0.28, _in_room(_mix((0, 0.8, _qanun(G, 0.4)), (0.1, 1, _qanun(2 * C, 0.6))))),
        "pass": (0.24, _knock(290)),
        "refuse": (0.26, _mix((0, 1, _oud(147, 0.13)), (0.09, 0.8, _oud(139, 0.16)))),
        "crown": (0.36, _in_room(_mix(*crown, (0.32, 1.1, _oud(G, 1)), (0.32, 0.6, _oud(C / 2, 1))))),
        "win": (0.48, _win()),
    }


def main() -> None:
    for name, (peak, signal) in effects().items():
        samples = np.round(signal / np.abs(signal).max() * peak * 32767).astype("<i2")
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(SAMPLE_RATE)
            file.writeframes(samples.tobytes())


if __name__ == "__main__":
    main()
