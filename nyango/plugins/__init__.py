"""The built-in mechanics, one module each. They import `nyango` alone, and never each other."""
