"""Each feature holds its own pages, models and words, and imports no other."""
