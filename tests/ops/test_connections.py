"""Proxies and TLS."""

from contextlib import ExitStack

import certifi
import pytest
from telegram.error import NetworkError

from bot.ops.doctor import examine
from bot.telegram_api.client import Client
from tests.harness.process import ForkedBot
from tests.harness.redis_server import RedisServer, free_port
from tests.harness.waiting import eventually
from tests.ops.helpers import opens_a_lobby, running_world, settings_for
from tests.ops.servers import http_proxy, nginx, socks_proxy

PROXIES = pytest.mark.parametrize(
    ("scheme", "proxy"), [("http", http_proxy), ("socks5", socks_proxy), ("socks5h", socks_proxy)]
)


@PROXIES
async def test_a_game_goes_through_the_proxy_and_not_around_it(
    telegram, tmp_path, caplog, scheme, proxy
):
    with ExitStack() as proxy_at_work:
        port = proxy_at_work.enter_context(proxy(tmp_path, "cat", "whiskers"))
        url = f"{scheme}://cat:whiskers@127.0.0.1:{port}"
        async with running_world(telegram, data_dir=tmp_path, proxy_url=url) as world:
            group, _ = await world.game(2, "house")
            assert group.find(where=lambda message: message.photo)

            proxy_at_work.close()
            await eventually(lambda: world.app.connectivity.lost_seconds)
    assert "whiskers" not in caplog.text


@PROXIES
async def test_the_doctor_tells_a_wrong_proxy_password_from_a_dead_proxy(
    telegram, tmp_path, scheme, proxy
):
    async def failure():
        url = f"{scheme}://cat:wrong@127.0.0.1:{port}"
        findings = examine(settings_for(telegram, data_dir=tmp_path, proxy_url=url))
        [text] = [each.text async for each in findings if each.verdict == "FAIL"]
        assert "check PROXY_URL" in text
        return text

    with proxy(tmp_path, "cat", "whiskers") as port:
        assert "the proxy says" in await failure()
    assert "no connection to the proxy" in await failure()
    assert not telegram.calls


async def test_redis_over_tls_works_and_its_certificate_is_checked(telegram, tmp_path, certificate):
    port = free_port()
    tls = ("--tls-port", str(port), "--tls-auth-clients", "no")
    files = ("--tls-cert-file", certificate.chain, "--tls-key-file", certificate.key)
    url = f"rediss://localhost:{port}/0"
    with RedisServer(tmp_path, *tls, *files) as redis:
        distrustful = ForkedBot(telegram, tmp_path, redis_url=url)
        assert await distrustful.run() == 1
        [line] = distrustful.log.splitlines()
        assert "certificate verify failed" in line

        trusting = f"{url}?ssl_ca_certs={certificate.chain}"
        async with running_world(telegram, redis_url=trusting, data_dir=tmp_path):
            await opens_a_lobby(telegram)
        assert "table:" in redis.ask("KEYS *")


@pytest.fixture
def over_tls(telegram, tmp_path, certificate):
    """The stand-in's address behind a certificate that nobody has signed."""
    upstream = int(telegram.url.rpartition(":")[2])
    with nginx(tmp_path, certificate, free_port(), upstream, location="/bot") as port:
        yield f"https://127.0.0.1:{port}"


async def advice(telegram, **settings):
    async with Client(settings_for(telegram, **settings)) as client:
        with pytest.raises(NetworkError) as failure:
            await client.get_me()
        return client.why_unreachable(failure.value)


async def test_a_bad_certificate_is_named_with_a_proxy_and_without(telegram, tmp_path, over_tls):
    with socks_proxy(tmp_path, "cat", "whiskers") as port:
        for proxy_url in (None, f"socks5://cat:whiskers@127.0.0.1:{port}"):
            text = await advice(telegram, telegram_api_url=over_tls, proxy_url=proxy_url)
            assert "certificate is not trusted: self" in text
            assert "PROXY_URL" not in text


@pytest.mark.parametrize("source", ["system", "certifi"])
async def test_the_authorities_of_both_lists_are_trusted(
    telegram, over_tls, certificate, monkeypatch, source
):
    if source == "system":
        monkeypatch.setenv("SSL_CERT_FILE", certificate.chain)
    else:
        monkeypatch.setattr(certifi, "where", lambda: certificate.chain)
    async with Client(settings_for(telegram, telegram_api_url=over_tls)) as client:
        assert (await client.get_me()).id == telegram.bot.id


async def test_https_proxy_is_not_read_but_is_pointed_out(telegram, monkeypatch):
    monkeypatch.delenv("https_proxy", raising=False)
    monkeypatch.setenv("HTTPS_PROXY", f"http://cat:whiskers@127.0.0.1:{free_port()}")
    async with Client(settings_for(telegram)) as client:
        await client.get_me()
    await telegram.network_down()
    text = await advice(telegram)
    assert "HTTPS_PROXY" in text
    assert "whiskers" not in text
    monkeypatch.delenv("HTTPS_PROXY")
    assert "HTTPS_PROXY" not in await advice(telegram)
