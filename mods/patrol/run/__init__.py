"""A patrol from its start to its end: its streets, its menus and what it leaves behind."""
