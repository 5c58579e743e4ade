"""Setting a table: seats, house rules and prizes."""
