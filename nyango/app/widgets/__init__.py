"""The pieces that menus and the HUD are drawn from. Each turns plain values into drawables."""
