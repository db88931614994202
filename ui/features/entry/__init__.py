"""Entering a real deal."""
