"""Looking back: the review, the replay, another try, and Expert with the same cards."""
