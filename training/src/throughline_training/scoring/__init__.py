"""End-to-end scores against labelled corpora."""
