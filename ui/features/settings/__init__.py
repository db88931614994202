"""The settings, the keys, and what the game is built with."""
