import subprocess
import sys

from tests.harness.process import environment

CARELESS_CODE = """
import logging, threading
from bot import logs

token = "42:short"
logs.configure("DEBUG", [token, "pw"])
logging.debug("POST /bot%s/getMe\\nvia http://me:other@host, pw: upward", token)

def fail():
    raise ValueError(token)

try:
    fail()
except ValueError:
    logging.exception("caught")
thread = threading.Thread(target=fail)
thread.start()
thread.join()
fail()
"""


def test_no_message_or_traceback_shows_a_secret_or_takes_two_lines():
    result = subprocess.run(
        [sys.executable, "-c", CARELESS_CODE], env=environment(), capture_output=True, text=True
    )
    first, *failures = result.stderr.splitlines()
    assert first.endswith("POST /bot<secret>/getMe via http://<secret>@host, <secret>: upward")
    assert len(failures) == 3
    assert all("ValueError at <string>" in line and "short" not in line for line in failures)
