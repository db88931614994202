"""Lessons, practice deals, puzzles, and the person's own mistakes as drills."""
