"""The grid mode: a board, a cat, enemies and items, and the hooks that mechanics implement."""
