"""The rules page's sections, and the pictures and tables that they are made of."""
