"""The rules core: cards, contracts, deals and matches. It is the only judge of what is legal."""
