"""Values that are found by the part they play in a bill or letter, whatever their label."""
