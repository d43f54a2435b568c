"""Simplest: one player runs a team, and each danger puts one life on the line."""
