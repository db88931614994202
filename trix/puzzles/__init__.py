"""Positions with a move to find: the shipped puzzles, and the person's own mistakes as drills."""
