"""The faces and the talk of the people at the table. Both rest on what the whole table has seen."""
