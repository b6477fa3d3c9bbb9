"""People’s decisions about records and parts."""
