"""Generates the reference and the JSON Schemas from the code."""
