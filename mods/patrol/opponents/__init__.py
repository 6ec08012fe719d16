"""What the enemies and bosses in `mechanics/` share."""
