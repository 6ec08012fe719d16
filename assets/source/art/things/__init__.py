"""The actors, the objects on the board and the interface, one module a subject."""
