"""One end-to-end test for each fault that docs/reliability.md lists."""
