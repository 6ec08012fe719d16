"""The charms of the night patrol: their icons, their pouches and what they put on the board."""
