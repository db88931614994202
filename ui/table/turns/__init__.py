"""Where frames come from: the turn loop and its computer players, or a record played back."""
