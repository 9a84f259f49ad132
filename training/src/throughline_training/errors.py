class UserError(Exception):
    """A fault that the user can mend; it is shown without a traceback."""
