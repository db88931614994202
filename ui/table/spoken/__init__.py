"""The table for a screen reader: what is said as it happens, what the keys ask, and what can be explored."""
