"""The stored matches, and the statistics."""
