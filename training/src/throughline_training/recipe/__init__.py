"""The full recipe, for a GPU machine with no network and little time."""
