"""The data that stages hand each other, and where it is stored."""
