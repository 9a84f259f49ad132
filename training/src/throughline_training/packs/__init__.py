"""Teaches new event types: from labelled sentences to an ontology pack."""
