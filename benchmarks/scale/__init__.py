"""Cost at scale, and survival of kills, on generated documents."""
