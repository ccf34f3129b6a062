"""The computer players. The whole position is public, so none of them needs the events."""
