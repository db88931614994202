"""The coach's words. They are said to whoever sits in the seat, and name the others by where they sit."""
