"""Finding a Why: the leads that each kind of decision offers, the choice among them, and the facts."""
