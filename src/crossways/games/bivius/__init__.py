"""Bivius, by Riccardo Fregi (CC BY 4.0): one fair two-sided randomiser, and eight rules."""
