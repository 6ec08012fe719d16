"""Searches for pushes that clear a board. The plugins predict what each push does."""
