"""Gets screens to Telegram, inside its limits: always the latest one, most urgent first."""
