"""One SQLite file for each campaign: an append-only history, and caches of the current branch."""
