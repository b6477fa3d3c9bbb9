"""What the report notebooks call: each function returns a table, a chart or a picture."""
