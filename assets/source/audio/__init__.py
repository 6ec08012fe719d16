"""The music and the effects: scores, a small synthesizer, and recipes."""
