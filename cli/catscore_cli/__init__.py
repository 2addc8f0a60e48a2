"""The `catscore` command: options in, terminal output out, and no scoring logic."""
