"""The game's window. Nothing here is public API."""
