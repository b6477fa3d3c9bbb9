"""Write accepted records as RDF."""
