"""What kind of thing a question asks for."""

import re

# By family, the nouns that questions ask with. Those joined by a stroke are one kind, called by the first.
_NOUNS = {
    "person": "author/writer/novelist/poet/playwright artist/painter/sculptor singer/musician/rapper composer "
    "actor/actress director king/queen/monarch/emperor/president/minister/leader scientist/physicist/inventor "
    "explorer/astronaut player/footballer/athlete/boxer/driver god/goddess character/detective person/man/woman",
    "place": "city/capital/town country/nation continent state county/province/region river ocean sea lake "
    "mountain/peak/volcano range island desert",
    "title": "film/movie book/novel/play song/album musical/opera show/series/sitcom",
    "thing": "planet element/metal gas symbol colour/color animal/mammal/creature bird fish insect breed language "
    "currency sport game instrument organ bone fruit vegetable food/nut/spice/ingredient/cheese/dish drink/spirit "
    "band/group team/club company/brand month day shape tree/flower/plant war/battle",
}
_KINDS = {
    noun: (kind.partition("/")[0], family)
    for family, kinds in _NOUNS.items()
    for kind in kinds.split()
    for noun in kind.split("/")
}
# Well-known things that go by one name. They tell an answer's kind, and serve where a quiz has too few of it.
KNOWN = {
    kind: names.split(", ")
    for kind, names in {
        "city": "Paris, London, Rome, Madrid, Berlin, Vienna, Lisbon, Athens, Cairo, Tokyo, Sydney, Toronto, Lima",
        "country": "France, Spain, Italy, Germany, Norway, Egypt, Kenya, India, China, Japan, Brazil, Canada, Peru",
        "continent": "Africa, Asia, Europe, North America, South America, Antarctica",
        "state": "Texas, California, Florida, Alaska, Nevada, Ohio, Oregon",
        "river": "Nile, Amazon, Danube, Rhine, Thames, Ganges, Volga, Seine",
        "ocean": "Atlantic, Pacific, Indian, Arctic",
        "mountain": "Everest, Kilimanjaro, Mont Blanc, Fuji, Etna, Aconcagua",
        "desert": "Sahara, Gobi, Kalahari, Atacama, Mojave",
        "planet": "Mercury, Venus, Mars, Jupiter, Saturn, Uranus, Neptune",
        "element": "Iron, Copper, Gold, Silver, Zinc, Tin, Lead, Nickel",
        "gas": "Oxygen, Nitrogen, Hydrogen, Helium, Argon, Methane",
        "symbol": "Au, Ag, Fe, Cu, Pb, Sn, Na, Hg",
        "colour": "Red, Blue, Green, Yellow, Purple, Black, White",
        "animal": "Lion, Elephant, Giraffe, Cheetah, Kangaroo, Camel, Otter",
        "language": "English, French, Spanish, German, Portuguese, Arabic, Russian",
        "currency": "Euro, Dollar, Yen, Peso, Rupee, Franc",
        "sport": "Tennis, Golf, Cricket, Rugby, Baseball, Boxing",
        "instrument": "Piano, Violin, Trumpet, Flute, Guitar, Harp",
        "organ": "Heart, Liver, Brain, Skin, Kidney, Pancreas",
        "fruit": "Apple, Banana, Cherry, Mango, Pear, Lemon",
        "month": "January, February, March, April, May, June, July, August, September, October, November, December",
        "day": "Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday",
    }.items()
}
_KIND_OF = {name.casefold(): kind for kind, names in KNOWN.items() for name in names}
_ASKING = re.compile(r"\b(?:name of|name the|name an?|which|what(?!(?:'s| is| was) the name of))\b(.*)")
_REACH = 6  # words after "which", among which its noun is looked for


def kinds_of(clue: str, answer: str) -> tuple[str, ...]:
    """The narrowest first. Both are in lower case."""
    asking = _ASKING.search(clue)
    words = re.findall(r"[\w'’]+", asking[1])[:_REACH] if asking else []
    noun = next((word for word in words if word in _KINDS), "")
    if re.match(r"who(?:m|se)?\b", clue) or (not noun and re.search(r"\bwho(?:m|se)?\b", clue)):
        return ("person",)
    known = _KIND_OF.get(answer.removeprefix("the "), "")
    # In "Which is the largest city's river?" the first noun misleads, and the answer knows better.
    if known and (known in words or noun not in words[:1]):
        return _KINDS[known]
    if noun:
        return _KINDS[noun]
    return _KINDS["city"] if "capital of" in clue else ("where",) if clue.startswith("where") else ("thing",)
