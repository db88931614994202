"""The study table: any position of a record, from any seat, with the coach beside it."""
