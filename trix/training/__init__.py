"""Self-play training of the networks: ``python -m trix.training``. It needs PyTorch; the game does not."""
