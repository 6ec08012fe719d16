"""The plugins that every grid game needs, and that cannot be switched off."""
