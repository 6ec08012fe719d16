"""The modder's commands, one module each, so that none waits for another's imports."""
