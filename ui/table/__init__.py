"""The table: one widget, which shows whatever Mode it is given."""
