"""PP-DocLayoutV3 as a layout engine: a job of its own detects, and parsing replays the result."""
