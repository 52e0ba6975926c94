"""What any game is made of. It is pure, and knows no game and no language."""
