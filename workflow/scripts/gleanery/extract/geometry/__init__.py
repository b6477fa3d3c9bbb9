"""What lies where on a page: lines, phrases, boxes and grids."""
