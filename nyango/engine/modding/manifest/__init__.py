"""What `mod.toml` and campaign files may hold."""
