"""The settings, from the environment or a `.env` file in the current folder."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self
from urllib.parse import parse_qs, unquote, urlsplit

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
)
from pydantic_settings import (
    BaseSettings,
    EnvSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.env_file import ENV_FILE, meant_setting, read_env_file
from bot.errors import SetupError
from bot.text.console import admin_words

_COMPLAINTS = {
    "float_parsing": "cli-setting-number",
    "int_parsing": "cli-setting-whole",
    "finite_number": "cli-setting-finite",
    "greater_than": "cli-setting-above",
    "greater_than_equal": "cli-setting-least",
    "less_than_equal": "cli-setting-most",
    "bool_parsing": "cli-setting-switch",
    "literal_error": "cli-setting-level",
}
"""By pydantic's name for the fault."""


class Address(NamedTuple):
    host: str
    port: int


def _address(text: str | int | None) -> Address | None:
    if text is None:
        return None
    found = re.fullmatch(r"(?:\[?([\w.:-]+?)\]?:)?(\d{1,5})", str(text), re.ASCII)
    if not found or not 1 <= int(found[2]) <= 65535:
        raise ValueError(admin_words("cli-setting-address"))
    return Address(found[1] or "127.0.0.1", int(found[2]))


def _ids(value: Any) -> Any:
    if not isinstance(value, str | int):
        return value
    ids = re.findall(r"[^,\s]+", str(value))
    if not ids or not all(re.fullmatch(r"[1-9][0-9]{0,15}", each) for each in ids):
        raise ValueError(admin_words("cli-setting-ids"))
    return tuple(dict.fromkeys(map(int, ids)))


def _expanded(folder: Path) -> Path:
    if re.search(r"[\x00-\x1f\x7f]", str(folder)):
        raise ValueError(admin_words("cli-setting-control"))
    try:
        with suppress(OSError):
            folder.stat()
            return folder  # If its name has a $, it may hold the games from before 3.0.0.
        expanded = Path(os.path.expandvars(folder)).expanduser()
    except ValueError:  # A letter that the locale's encoding lacks.
        raise ValueError(admin_words("cli-setting-path")) from None
    except RuntimeError:
        raise ValueError(admin_words("cli-setting-home")) from None
    if unset := re.search(r"\$\{?[A-Za-z_]\w*\}?", str(expanded)):
        raise ValueError(admin_words("cli-setting-variable", variable=unset[0]))
    return expanded


def _host(host: str) -> str:
    if not re.fullmatch(r"[\w-]{1,63}(\.[\w-]{1,63})*|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*", host):
        raise ValueError(admin_words("cli-setting-host"))
    return host


def _url(*schemes: str, needs_port: bool = False) -> AfterValidator:
    def check(url: str) -> str:
        if re.search(r"://[^/@]*:[^@]*[/?#][^@]*@", url):
            raise ValueError(admin_words("cli-setting-password"))
        try:
            parts = urlsplit(url)
            is_whole = parts.scheme == "unix" or (parts.hostname and parts.port != 0)
        except ValueError:
            is_whole = False
        if not is_whole or parts.scheme not in schemes or re.search(r"\s", url):
            starts = " | ".join(f"{scheme}://" for scheme in schemes)
            raise ValueError(admin_words("cli-setting-url", starts=starts))
        if needs_port and parts.port is None:
            raise ValueError(admin_words("cli-setting-url-port", scheme=parts.scheme))
        return url

    return AfterValidator(check)


def _without_token(url: str) -> str:
    if re.search(r"/bot(\d+:[\w-]*)?/?$", urlsplit(url).path):
        raise ValueError(admin_words("cli-setting-server"))
    return url


def _matching(pattern: str, complaint: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, secret.get_secret_value(), re.ASCII):
            raise ValueError(admin_words(complaint))
        return secret

    return AfterValidator(check)


Token = Annotated[SecretStr, _matching(r"\d+:[\w-]+", "cli-setting-token")]
WebhookSecret = Annotated[SecretStr, _matching(r"[\w-]{1,256}", "cli-setting-secret")]
ServerUrl = Annotated[str, _url("https", "http"), AfterValidator(_without_token)]
ProxyUrl = Annotated[str, _url("http", "socks5", "socks5h", needs_port=True)]
Folder = Annotated[Path, AfterValidator(_expanded)]
Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Port = Annotated[int, Field(ge=1, le=65535)]
LogLevel = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"], BeforeValidator(str.upper)
]


class Settings(BaseSettings):
    """`.env.example` explains each of these."""

    model_config = SettingsConfigDict(frozen=True, hide_input_in_errors=True)

    bot_token: Token | None = None
    redis_url: Annotated[str, _url("redis", "rediss", "unix")] | None = Field(None, repr=False)
    redis_tls_verify: bool = True
    data_dir: Folder = user_data_path("kotobot")
    backup_dir: Folder | None = None
    accept_data_loss: bool = False
    owner_id: Annotated[tuple[int, ...], NoDecode, BeforeValidator(_ids)] = ()
    telegram_api_url: ServerUrl = "https://api.telegram.org"
    proxy_url: ProxyUrl | None = Field(None, repr=False)
    turn_seconds: Positive = 90
    nope_seconds: Positive = 6
    computer_seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 2
    double_tap_seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0.5
    limit_group_per_minute: Annotated[Positive, Field(ge=1)] = 20
    limit_chat_per_second: Positive = 1
    limit_total_per_second: Annotated[Positive, Field(ge=1)] = 30
    limit_presses_per_second: Positive = 5
    webhook_url: Annotated[str, _url("https", "http")] | None = None
    webhook_secret: WebhookSecret | None = None
    webhook_host: Annotated[str, AfterValidator(_host)] = "127.0.0.1"
    port: Port = 8080
    monitor_address: Annotated[Address | None, NoDecode, BeforeValidator(_address)] = None
    log_level: LogLevel = "INFO"

    @classmethod
    def load(cls) -> Self:
        """The environment wins over the file. Raises SetupError."""
        in_file = read_env_file()
        for name in in_file:
            if meant := meant_setting(name, cls.model_fields):
                raise SetupError(
                    admin_words("cli-env-misspelt", name=name.upper(), meant=meant.upper())
                )
        ours = {name: value for name, value in in_file.items() if name in cls.model_fields}
        try:
            return cls(**_tidied(ours))
        except ValidationError as error:
            problem = error.errors()[0]
            name = str(problem["loc"][0]).upper()
            raise SetupError(
                admin_words("cli-setting-wrong", name=name, complaint=_complaint(problem))
            ) from None

    @classmethod
    def isolated(cls, **values: Any) -> "Settings":
        """Only the given values and the defaults, whatever the environment says."""
        return _Isolated(**values)

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return (init_settings,) if cls is _Isolated else (_Environment(cls), init_settings)

    def require_any(self) -> None:
        """Or a command that is run in the wrong folder would work on the default store."""
        if not self.model_fields_set & {"bot_token", "redis_url", "data_dir"}:
            raise SetupError(admin_words("cli-no-settings", path=ENV_FILE.absolute()))

    @property
    def token(self) -> str:
        if self.bot_token is None:
            raise SetupError(admin_words("cli-token-missing"))
        return self.bot_token.get_secret_value()

    @property
    def store_url(self) -> str | None:
        """REDIS_URL, with what the other settings add to it."""
        url = self.redis_url
        if url and url.startswith("rediss:") and not self.redis_tls_verify:
            return f"{url}{'&' if '?' in url else '?'}ssl_cert_reqs=none&ssl_check_hostname=false"
        return url

    @property
    def backup_folder(self) -> Path:
        return self.backup_dir or self.data_dir / "backups"

    @property
    def secrets(self) -> list[str]:
        """What no output may hold."""
        found = [each.get_secret_value() for each in (self.bot_token, self.webhook_secret) if each]
        for url in filter(None, (self.redis_url, self.proxy_url)):
            parts = urlsplit(url)
            found += parse_qs(parts.query).get("password", [])
            found += [parts.password, unquote(parts.password)] if parts.password else []
        return found


class _Isolated(Settings):
    pass


class _Environment(EnvSettingsSource):
    def __call__(self) -> dict[str, Any]:
        return _tidied(super().__call__())


def _complaint(problem: Mapping[str, Any]) -> str:
    detail = next(iter(problem.get("ctx", {}).values()), None)
    if problem["type"] == "value_error":
        return str(detail)
    bound = f"{detail:g}" if isinstance(detail, float) else detail
    return admin_words(_COMPLAINTS.get(problem["type"], "cli-setting-other"), bound=bound)


def _tidied(values: dict[str, Any]) -> dict[str, Any]:
    # Docker's and systemd's environment files may pass quotes and carriage returns along.
    tidied = {name: value.strip().strip("\"'“”«»").strip() for name, value in values.items()}
    return {name: value for name, value in tidied.items() if value}
