"""The table: one widget, which shows whatever Play it is given."""
