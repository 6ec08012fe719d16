"""The grid's bot, and the code that runs and measures any mode's bot."""
