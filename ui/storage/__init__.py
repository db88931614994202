"""Everything that is kept in the data folder. docs/records.md describes its files."""
