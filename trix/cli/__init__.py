"""The command-line tools. They never import Qt."""
