"""What was learnt in training, run in NumPy."""
