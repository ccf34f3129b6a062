"""Random evenings at one group's table, and the rules that hold at every step of them."""

import pytest

pytest.register_assert_rewrite("tests.e2e.evenings.rules")
