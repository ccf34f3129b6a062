"""Runs the real bot against the stand-in and plays with it as people do."""
