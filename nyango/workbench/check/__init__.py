"""`nyango mods check`. `steps` has the whole of it in order."""
