"""The marks and lettering of a chart that is a picture. Lengths here are in pixels."""
