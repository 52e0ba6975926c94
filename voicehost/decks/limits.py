"""How much a deck or a board may hold. Each is far above real use; docs/decks.md lists them."""

MEGABYTE = 1_000_000

FILE_BYTES = 32 * MEGABYTE  # 100,000 cards with reasons and key phrases come to 20 MB
UNPACKED_BYTES = 128 * MEGABYTE  # a workbook's XML is about five times the same cards as CSV
CARDS = 100_000  # in one file, and in one game
ROWS = 250_000  # room for a blank row after every card
LINES = 1_000_000  # of a quiz in text, where a card takes several
COLUMNS = 100
SHEETS = 100
GRID_CELLS = 10_000_000  # rows times columns, up to the farthest filled cell; empty ones cost memory too
CELL_CHARACTERS = 1_000
ITEM_CHARACTERS = 20_000  # of one question as another program wrote it, with its markup and feedback
FAULTS = 1_000  # a file with more is not a deck, and reading on would only be slow
BOARD_BYTES = 64_000
BOARD_SPACES = 1_000
