"""The one place where proposed records are typed, verified and judged."""
