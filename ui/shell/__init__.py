"""The window and the ways between its pages: the only place that knows every feature."""
