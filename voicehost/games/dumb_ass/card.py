"""Dumb Ass is played with questions. The examples are model-written."""

from voicehost.table.cards import Question
from voicehost.table.layout import Layout
from voicehost.table.question_row import COLUMNS, to_card, to_cells

CATEGORIES = ("who", "what", "where", "smart")

LAYOUT = Layout(
    Question,
    "question",
    CATEGORIES,
    COLUMNS,
    to_card,
    to_cells,
    examples=(
        Question(
            id="",
            category="what",
            clue="In the toolbox",
            options=("Hammer", "Chisel", "Ladle", "Spanner"),
            answer=2,
            reason="A ladle belongs in the kitchen; the others are workshop tools.",
            others=("workshop tools", "for repairs"),
            odd=("kitchen", "for soup"),
        ),
        Question("", "smart", "Which planet is nearest the Sun?", ("Venus", "Mercury", "Mars", "Earth"), 1),
    ),
    files=tuple(f"{category}.csv" for category in CATEGORIES),
    clue=lambda card: card.clue,
    spellings={"smartass": "smart"},
    quiz_category="smart",
)
