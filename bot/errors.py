"""The failure that an admin can cure."""


class SetupError(Exception):
    """Its text is one plain line that says what to do. It is shown without a traceback."""
