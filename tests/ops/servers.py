"""The real programs that stand around a deployed bot, each on a free port of this machine."""

import shutil
import subprocess
from contextlib import contextmanager
from typing import NamedTuple

from tests.harness.process import ROOT
from tests.harness.redis_server import free_port, require_program, wait_for_port


class Certificate(NamedTuple):
    chain: str
    key: str


def make_certificate(folder):
    made = Certificate(str(folder / "fullchain.pem"), str(folder / "privkey.pem"))
    subprocess.run(
        [
            *(require_program("openssl"), "req", "-x509", "-nodes", "-days", "2"),
            *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"),
            *("-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1,DNS:localhost"),
            *("-addext", "keyUsage=digitalSignature,keyCertSign"),
            *("-out", made.chain, "-keyout", made.key),
        ],
        check=True,
        capture_output=True,
    )
    return made


@contextmanager
def _serving(port, *command):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            wait_for_port(port, process)
            yield port
        finally:
            process.kill()


def _replaced(text, old, new):
    assert old in text
    return text.replace(old, new)


def nginx(folder, certificate, port, *upstream_ports, location="= /telegram"):
    """deploy/nginx.conf, with only its addresses, its path and its certificate changed."""
    site = (ROOT / "deploy/nginx.conf").read_text(encoding="utf-8")
    [server] = [line for line in site.splitlines() if "127.0.0.1:8080" in line]
    servers = [server.replace("8080", str(each)) for each in upstream_ports]
    site = _replaced(site, server, "\n".join(servers))
    site = _replaced(site, "listen 443", f"listen 127.0.0.1:{port}")
    site = _replaced(site, "/etc/letsencrypt/live/bot.example.com/fullchain.pem", certificate.chain)
    site = _replaced(site, "/etc/letsencrypt/live/bot.example.com/privkey.pem", certificate.key)
    site = _replaced(site, "location = /telegram", f"location {location}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    config = folder / "nginx.conf"
    config.write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ {temporary}\n{site}}}",
        encoding="utf-8",
    )
    # Debian keeps it off an ordinary user's PATH.
    program = shutil.which("nginx", path="/usr/sbin") or require_program("nginx")
    return _serving(port, program, "-c", str(config), "-e", str(folder / "nginx.log"))


def http_proxy(folder, user, password):
    port, config = free_port(), folder / "tinyproxy.conf"
    config.write_text(
        f"Port {port}\nListen 127.0.0.1\nTimeout 60\nMaxClients 100\nBasicAuth {user} {password}\n"
    )
    return _serving(port, require_program("tinyproxy"), "-d", "-c", str(config))


def socks_proxy(folder, user, password):
    port = free_port()
    options = ("-i", "127.0.0.1", "-p", str(port), "-u", user, "-P", password)
    return _serving(port, require_program("microsocks"), *options)
