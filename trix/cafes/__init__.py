"""Matches that are set beforehand: the tour's, each day's and a friend's challenge."""
