"""Development tools. Run one with `python -m tools.NAME`."""
