"""Turns a manifest's no-code rules, enemies and items into hooks and declarations."""
