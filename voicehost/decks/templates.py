"""The example cards of a new deck, model-written."""

from voicehost.table.cards import Card, Question, Trio

TEMPLATES: dict[str, tuple[Card, ...]] = {
    "dumb-ass": (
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
    "marry-date-dump": (
        Trio(
            id="",
            category="women",
            options=("Mary Poppins", "Wonder Woman", "Lara Croft"),
            hints=("Nanny with a flying umbrella.", "Amazon with a golden lasso.", "Raider of tombs."),
        ),
        Trio("", "men", ("Robin Hood", "Zorro", "Tarzan")),
    ),
}
