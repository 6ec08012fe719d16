"""Orders the mods that are on, imports them, and turns them into plugins."""
