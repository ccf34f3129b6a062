"""What to try when Telegram is out of reach."""

import os

from telegram.error import TelegramError

from bot.settings import Settings
from bot.telegram_api.errors import UntrustedCertificate
from bot.text.console import admin_words

_PROXY_VARIABLES = ("HTTPS_PROXY", "https_proxy")


def why_unreachable(error: TelegramError, settings: Settings) -> str:
    """The failure and its likeliest cure, as a line for the admin."""
    if isinstance(error, UntrustedCertificate):
        return admin_words("unreachable-certificate", error=error)
    if settings.proxy_url:
        return admin_words("unreachable-proxy", error=error)
    if any(map(os.environ.get, _PROXY_VARIABLES)):
        return admin_words("unreachable-https-proxy", error=error)
    return admin_words("unreachable-network", error=error)
