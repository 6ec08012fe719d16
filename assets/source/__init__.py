"""The editable source of the art and the audio. `python -m assets.source` bakes it."""
