"""The widgets that lie over the felt and beside it."""
