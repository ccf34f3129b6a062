"""Random players at many tables while faults strike at random: `python -m tests.chaos`."""
