"""A second copy of the rules that plays thousands of deals at once in NumPy, for search and training."""
