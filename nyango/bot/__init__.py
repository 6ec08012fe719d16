"""A player for the grid, and the means to let any mode's bot play and to measure it."""
