"""What is drawn on the felt, and how it moves."""
