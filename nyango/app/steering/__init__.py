"""What the pointer does in play: the on-screen stick and buttons, and clicks on the board."""
