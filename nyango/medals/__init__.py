"""Medals, statistics and what the cat can wear. It listens to runs, and changes no play."""
