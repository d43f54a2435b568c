"""Gear and its tiers: by kind from the chart, or by make from elements."""
