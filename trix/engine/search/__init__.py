"""The parts of Expert: guessing the hands, and playing actions out in the guesses."""
