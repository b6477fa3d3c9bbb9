"""Read values from running text, by patterns and the cues around them."""
