"""Reads and writes files: TOML that people type, versioned JSON, and errors that name the place."""
