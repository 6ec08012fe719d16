"""Medals, statistics and what the cat can wear, as manifests write them. None is a rule."""
