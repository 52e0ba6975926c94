"""A folder for each game, found by listing. None imports another, and only `cli` imports them."""
