"""Searches for pushes that line balls up. The plugins predict what each push does."""
