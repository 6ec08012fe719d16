"""The modder's tools, and the check on the files that commands write."""
