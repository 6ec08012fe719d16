"""The lesson's guide and the demonstrations of How to play. A launch imports neither."""
