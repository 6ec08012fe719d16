"""Plain data for what is seen and heard."""
