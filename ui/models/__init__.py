"""The Qt models that carry the core's state to the screen."""
