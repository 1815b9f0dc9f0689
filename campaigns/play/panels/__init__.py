"""What can be opened beside the story. Each function gives the data for its template."""
