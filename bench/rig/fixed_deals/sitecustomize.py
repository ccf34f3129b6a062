"""On a bot's PYTHONPATH, this makes its first game, its second and so on the same in every run."""

import secrets
from itertools import count

_seeds = count(1)
secrets.randbits = lambda k: next(_seeds)
