"""Heavy work runs in worker processes, since a busy Python thread would slow every frame."""
