"""Measurements beside peers, at scale and over time. `python run.py bench` runs them."""
