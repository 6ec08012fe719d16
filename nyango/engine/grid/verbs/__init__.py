"""The world's verbs, by subject. Each takes the world first, and `World` has it as a method."""
