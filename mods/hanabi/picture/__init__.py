"""What is seen and heard. No rule reads any of it."""
