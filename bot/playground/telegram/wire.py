"""What goes back to the bot: JSON, or a refusal in Telegram's own words."""

from typing import Any

Json = dict[str, Any]

_PREFIXES = {400: "Bad Request: ", 403: "Forbidden: ", 409: "Conflict: "}


class Refusal(Exception):
    def __init__(self, status: int, reason: str, **parameters: int) -> None:
        super().__init__(_PREFIXES.get(status, "") + reason)
        self.status = status
        self.parameters = parameters

    def to_json(self) -> Json:
        return present(
            ok=False,
            error_code=self.status,
            description=str(self),
            parameters=self.parameters or None,
        )


def present(**fields: Any) -> Json:
    """Telegram leaves out the fields that have no value."""
    return {name: value for name, value in fields.items() if value is not None}
