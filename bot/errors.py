"""The error for a problem with the set-up, which an admin can fix."""


class SetupError(Exception):
    """Its text is one plain line that says what to do. It is shown without a traceback."""
