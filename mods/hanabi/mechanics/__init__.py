"""Each module here is a mechanic that a run can switch off."""
