"""Documents, their labels, and the corpora that hold them."""
