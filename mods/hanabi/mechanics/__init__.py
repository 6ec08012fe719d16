"""The mechanics that a run can switch off, one to a module."""
