"""Ways to be paid without the work. `challenge` plays them, and the other modules make them."""
