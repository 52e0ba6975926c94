"""The four faces of the Marry, Date, Dump die."""

HEADINGS = {
    "green": ("Marry", "Date", "Dump"),
    "red": ("Lawyer", "Surgeon", "Pool Cleaner"),
    "blue": ("Party With", "Live With", "Wrestle With"),
    "purple": ("Parent", "Sibling", "Cousin"),
}
ALSO = {
    "green": (
        "marry, marries, married, marrying, mary, merry, wed, wife, husband, wedding, for life, keep, settle down with",
        "date, dates, dated, dating, day, go out with, take out, kiss, snog, shag, fling, for fun",
        "dump, dumps, dumped, dumping, dumb, bin, ditch, drop, chuck, lose, get rid of, avoid, kill, bye",
    ),
    "red": (
        "lawyer, lawyers, attorney, solicitor, barrister, defend, defends, defence, defense, court, law",
        "surgeon, surgery, doctor, operate, operates, operating, operation, scalpel",
        "pool cleaner, pool, cleaner, pool boy, pool duty, clean the pool, cleans the pool, cleans, cleaning",
    ),
    "blue": (
        "party with, party, parties, partying, night out, go out with, dance with, drink with",
        "live with, live, lives, living, roommate, room mate, flatmate, housemate, move in with, room with",
        "wrestle with, wrestle, wrestles, wrestling, fight, beat, take on, russell",
    ),
    "purple": (
        "parent, parents, mother, father, mum, mom, dad, mummy, mommy, daddy",
        "sibling, siblings, brother, sister, bro, sis",
        "cousin, cousins, relative, distant relative, distant cousin",
    ),
}
