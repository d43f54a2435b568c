"""The shelf: tables and creatures that every campaign shares, the player's and our own."""
