"""Deploying and running: the real command, real proxies, a real nginx."""
