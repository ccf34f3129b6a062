"""The exception that refuses a press or a command, and names the message that says why."""


class Refusal(Exception):
    """Nothing changes, and the person is told why: `key` is a message without markup."""

    def __init__(self, key: str, /, **values: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
