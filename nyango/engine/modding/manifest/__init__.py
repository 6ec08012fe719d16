"""The models of `mod.toml` and campaign files."""
