"""On a bot's PYTHONPATH, this adds the seconds in the file CLOCK_SHIFT to its wall clock.

The file is read at the start and on SIGWINCH, which does no harm if it comes before that.
"""

import os
import signal
import time
from pathlib import Path

_true_time, _shift = time.time, 0.0


def _read_shift(*_):
    global _shift
    _shift = float(Path(os.environ["CLOCK_SHIFT"]).read_text())


_read_shift()
signal.signal(signal.SIGWINCH, _read_shift)
time.time = lambda: _true_time() + _shift
