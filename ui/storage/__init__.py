"""Everything that is kept in the data folder. docs/data.md describes its files."""
