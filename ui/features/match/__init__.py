"""A match: setting it up, playing it, its score book and its result."""
