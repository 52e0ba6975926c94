"""What a sentence says of whom: "it's a fish, not a mammal" is two claims about the answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voicehost.language.judging.idiom import Idiom
from voicehost.language.judging.roles import SUBJECTS, VERBS, Role
from voicehost.language.judging.tokens import Token
from voicehost.language.words import Words

_OPPOSITE = {Role.ODD: Role.OTHERS, Role.OTHERS: Role.ODD, Role.THEY: Role.ODD}


@dataclass(frozen=True)
class Claim:
    subject: Role | None  # None for a bare trait: "gills!"
    denied: bool
    tokens: tuple[Token, ...]

    @property
    def words(self) -> Words:
        return tuple(word for token in self.tokens for word in token.words)

    @property
    def content(self) -> Words:
        return tuple(word for token in self.tokens if token.role is Role.CONTENT for word in token.words)


def claims(idiom: Idiom, tokens: Sequence[Token]) -> list[Claim]:
    found: list[Claim] = []
    subject = None
    for joint, clause in _clauses(tokens):
        subject = _subject(idiom, clause) or (subject if joint is Role.AND else None) or _by_verb(clause)
        found += [Claim(subject, denied, part) for denied, part in _parts(idiom, clause)]
    return [claim for claim in found if claim.content]


def _has(tokens: Sequence[Token], *roles: Role) -> bool:
    return any(token.role in roles for token in tokens)


def _clauses(tokens: Sequence[Token]) -> Iterator[tuple[Role, list[Token]]]:
    """Each clause with the kind of joint before it. Speech has no commas, so a new subject is one too."""
    joint = Role.STOP
    clause: list[Token] = []
    for position, token in enumerate(tokens):
        if token.role in (Role.AND, Role.STOP):
            yield joint, clause
            joint, clause = token.role, []
            continue
        if token.role in SUBJECTS and _opens_clause(clause, token, tokens[position + 1 :]):
            yield joint, clause
            joint, clause = Role.STOP, []
        clause.append(token)
    yield joint, clause


def _before(tokens: Sequence[Token]) -> Role | None:
    """The role of the last of these tokens that is more than padding."""
    return next((t.role for t in reversed(tokens) if t.role not in (Role.ARTICLE, Role.FILLER)), None)


def _opens_clause(clause: Sequence[Token], subject: Token, after: Sequence[Token]) -> bool:
    if not after or _before(clause) is Role.UNLIKE:
        return False
    if after[0].role in VERBS:
        return _has(clause, Role.CONTENT) or (_before(clause) is Role.NOT and _has(clause, *SUBJECTS))
    return (
        _has(clause, Role.CONTENT)
        and _has(clause, *SUBJECTS)
        and _has(after, Role.CONTENT)
        # "And the rest are" is often heard as "in the rest of".
        and (_before(clause) is not Role.PREPOSITION or (subject.role is Role.OTHERS and not subject.named))
    )


def _subject(idiom: Idiom, clause: Sequence[Token]) -> Role | None:
    """The last one named before the trait, or failing that the first one named after it."""
    subject = None
    for position, token in enumerate(clause):
        if token.role not in SUBJECTS:
            continue
        earlier = clause[:position]
        if subject and (_has(earlier, Role.CONTENT) or _before(earlier) is Role.PREPOSITION):
            break
        if _before(earlier) is Role.UNLIKE:
            subject = subject or _OPPOSITE[token.role]
        elif token.named or not _resumes(idiom, earlier, token, subject):
            subject = token.role
    return subject


def _resumes(idiom: Idiom, earlier: Sequence[Token], pronoun: Token, subject: Role | None) -> bool:
    """Whether a pronoun picks up the others: "retina, cornea, iris, that's the eye"."""
    listed = sum(token.named and token.role is Role.OTHERS for token in earlier) > 1
    return subject is Role.OTHERS and (pronoun.role is Role.THEY or (listed and pronoun.words == (idiom.it,)))


def _by_verb(clause: Sequence[Token]) -> Role | None:
    """A name that was misheard past knowing still has its verb: "show pan was Austrian"."""
    for position, token in enumerate(clause[1:], 1):
        if clause[position - 1].role is Role.CONTENT and _has(clause[position:], Role.CONTENT):
            if token.role is Role.IS:
                return Role.ODD
            if token.role is Role.ARE:
                return Role.THEY
    return None


def _only_objects(later: Sequence[Token]) -> bool:
    """Whether the "no" before these denies nothing: "no, it's a fish", but not "no pitcher in football"."""
    placed = len(later) > 1 and later[0].named and later[1].role is Role.PREPOSITION
    return not later or (later[0].role in SUBJECTS and not placed)


def _parts(idiom: Idiom, clause: Sequence[Token]) -> Iterator[tuple[bool, tuple[Token, ...]]]:
    """The stretches of a clause that are stated and denied."""
    denied = False
    part: list[Token] = []
    for position, token in enumerate(clause):
        later = clause[position + 1 :]
        if token.role is Role.NOT:
            earlier = clause[:position]
            if token.words == (idiom.no,) and _before(earlier) not in VERBS and _only_objects(later):
                continue
            verbal = idiom.denies_verb.fullmatch(token.words[0]) or _before(earlier) in VERBS
            if verbal and not _has(earlier, *SUBJECTS):  # "Christie didn't write him"
                denied = True
                continue
            yield denied, tuple(part)
            denied, part = not denied or _has(part, Role.CONTENT), []
        elif token.role is Role.UNLIKE and not _has(later, *SUBJECTS):  # "anything except a mammal"
            yield denied, tuple(part)
            denied, part = not denied, []
        elif idiom.small_words.get(token.words) is Role.NOT:  # even a key phrase, such as "left out"
            yield denied, (*part, token)
            denied, part = not denied, []
        elif token.role not in SUBJECTS:
            part.append(token)
    yield denied, tuple(part)
