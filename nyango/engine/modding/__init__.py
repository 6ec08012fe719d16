"""Finding, ordering, validating and loading plugins and mods."""
