"""Reading a puzzle file. Every fault in it is reported at once, with its line and its cure."""

import re
from collections.abc import Sequence
from dataclasses import fields as fields_of
from dataclasses import replace

from workbench.errors import Unreadable
from workbench.files.grid_tables import COLUMN_EXAMPLE, ROW_KEYS, read_answer, read_grid
from workbench.files.phrases import read_words
from workbench.files.questions import QuestionReader, read_questions
from workbench.files.reading import Reading
from workbench.files.remarks import (
    Refused,
    Written,
    oversized_means,
    read_remarks,
    too_long,
    too_many,
    unnumbered,
)
from workbench.files.setting import setting_guesses
from workbench.files.source import Entry, Source, key_meant, quoted, sort_out
from workbench.puzzle import Grid, Guess, Keeper, Puzzle, Remark, limits
from workbench.puzzle.puzzle import RULES
from workbench.text import counted, fold, listed, slug, tidy

_PLAIN_KEYS = (
    *("id", "title", "version", "module", "setting", "remarks", "answer"),
    *("noun", "gender", "story", "unconfirmed", "lies", "question", "language", "heading"),
)
_TABLES = ("row", "columns", "keeper")
_KEEPER_KEYS = tuple(field.name for field in fields_of(Keeper))
_MEANS_EXAMPLE = """{ text = "Nunn is even.", means = 'pos("Nunn") % 2 == 0' }"""
_PLAIN_EXAMPLE = '{ text = "Figs were not for Kit.", plain = "Kit does not have the fig." }'
_LONGEST_ID = 64
_MOST_PLAIN = 2 * limits.REMARKS
_QUICK = 20_000  # characters; a shorter file is soon read, and all its faults are reported


def parse_puzzle(toml_text: str, stem: str = "puzzle", *, assume: bool = False) -> Puzzle:
    """The puzzle in a puzzle file's text. `stem` stands in for a missing id."""
    return read_puzzle(toml_text, stem).puzzle(assume)


def read_puzzle(toml_text: str, stem: str = "puzzle") -> Reading:
    """Raises Unreadable for any fault but a refused remark."""
    source = Source(within_limit(toml_text))
    root = source.root
    if any(entry.key == "engine" for entry in root.entries("")):
        raise Unreadable("this is an adventure, not a logic puzzle; try `play` or `check`")
    top = root.fields((*_PLAIN_KEYS, *_TABLES), "")
    tables = {key: _without_strays(key, top) for key in _TABLES if key in top}
    nouns, gender = read_words(top.get("noun")), _gender(top.get("gender"))
    if grid := _grid(root, tables):
        grid = replace(grid, nouns=nouns, gender=gender)
    story = _sentences(top.get("story"))
    keeper = tables["keeper"].fields(_KEEPER_KEYS, "[keeper]") if "keeper" in tables else {}
    identifier = _identifier(top.get("id"), default_id(stem))
    setting = paragraphs(top["setting"].text()) if "setting" in top else ""
    title = tidy(top["title"].text()) if "title" in top else ""
    answer = read_answer(top["answer"], grid) if grid and "answer" in top else None
    module = _identifier(top.get("module"), identifier)
    version = _version(top.get("version"))
    voice = Keeper(**{key: tidy(entry.text()) for key, entry in keeper.items()})
    if "remarks" not in top:
        root.refuse('there are no remarks; add remarks = ["…", "…"] above the first [table]')
    unconfirmed = [Guess(text) for text in dict.fromkeys(_sentences(top.get("unconfirmed")))]
    written = _remarks(top["remarks"], grid) if "remarks" in top else {}
    lies = top["lies"].whole(0, limits.REMARKS) if "lies" in top else None
    remarks, guesses = (
        read_remarks(grid, list(written.values()), setting, "lies" in top)
        if grid and written
        else ([], [])
    )
    if lies is not None and grid and not source.faults:
        _check_lies(top["lies"], lies, remarks)
    language = read_language(top.get("language"))
    heading = tidy(top["heading"].text()) if "heading" in top else ""
    faulty = bool(source.faults)
    texts = [sentence for remark in written.values() for sentence in remark.sentences]
    asking = grid and "question" in top and QuestionReader(grid, texts, setting, guesses, remarks)
    questions = read_questions(top["question"], asking) if asking else ()
    for number, remark in zip(written, remarks, strict=True):
        if isinstance(remark, Refused):
            top["remarks"].item(number - 1).refuse(str(remark), number)
    if faulty:
        source.stop_if_faulty()
    assert grid is not None  # its absence is always a fault
    title = title or default_title(identifier)
    frame = Puzzle(grid, (), identifier, module, version, title, setting, voice, answer, story)
    doubts = setting_guesses(
        grid, setting, story, [each.text for each in remarks], lies is not None
    )
    frame = replace(
        frame, guesses=(*unconfirmed, *doubts, *guesses), lies=lies, questions=questions
    )
    frame = replace(frame, language=language, heading=heading)
    return Reading(frame, tuple(remarks), source.faults, toml_text)


def _check_lies(entry: Entry, lies: int, remarks: Sequence[Remark | Refused]) -> None:
    statements = sum(isinstance(remark, Refused) or bool(remark.quoted) for remark in remarks)
    if lies > statements:
        entry.refuse(
            f"lies = {lies}, but the remarks hold {counted(statements, 'quoted statement')}; "
            "lower it, or give quoted = true to each remark that may be false"
        )


def within_limit(text: str) -> str:
    """The text as `disk.read_text` gives it, for callers who did not get it from there."""
    if len(text.encode(errors="replace")) > limits.FILE_BYTES:
        raise Unreadable("the text is over the limit of 1 MB")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def default_id(stem: str) -> str:
    return slug(stem)[:_LONGEST_ID].rstrip("-") or "puzzle"


def default_title(identifier: str) -> str:
    return tidy(identifier.replace("-", " ")).capitalize()


def paragraphs(text: str) -> str:
    """Tidy paragraphs with a blank line between them."""
    return "\n\n".join(filter(None, map(tidy, re.split(r"\n[^\S\n]*+\n", text))))


def _without_strays(table: str, top: dict[str, Entry]) -> Entry:
    """The table less the keys that belong at the top, which TOML gives to the table above them."""
    entry = top[table]
    if not isinstance(entry.value, dict):
        return entry
    kept = dict(entry.value)
    for inner in entry.entries(""):
        key = fold(inner.key)
        misspelt = key != "remarks" and key_meant(key, ["remarks"]) and _holds_sentences(inner)
        key = "remarks" if misspelt else key
        is_column = table == "columns" and key != "remarks" and _is_column(inner)
        belongs = is_column or (table == "row" and key in ROW_KEYS)
        if key in _PLAIN_KEYS and key not in top and not belongs:
            cure = 'call it "remarks" and ' * bool(misspelt) + "move it above the first [table]"
            inner.refuse(f"{inner.key} is under [{table}]; {cure} of the file")
            top[key] = inner
            del kept[inner.path[-1]]
    return Entry(entry.source, entry.path, kept)


def _holds_sentences(entry: Entry) -> bool:
    return isinstance(entry.value, list) and all(str(item).count(" ") > 1 for item in entry.value)


def _is_column(entry: Entry) -> bool:
    """A column may well be called title, id or answer."""
    if isinstance(entry.value, list):
        return not any(isinstance(item, list) for item in entry.value)
    return isinstance(entry.value, dict)


def _grid(root: Entry, tables: dict[str, Entry]) -> Grid | None:
    if "columns" not in tables:
        root.refuse(f"there are no columns; add [columns] and, below it, {COLUMN_EXAMPLE}")
        if "row" in tables:
            sort_out(tables["row"].entries("[row]"), ROW_KEYS)
        return None
    columns = list(tables["columns"].entries(f"[columns] with {COLUMN_EXAMPLE} below it"))
    if not isinstance(tables["columns"].value, dict):
        return None
    return read_grid(tables["columns"], columns, tables.get("row"))


def _gender(entry: Entry | None) -> bool:
    if entry and not isinstance(entry.value, bool):
        entry.refuse("gender = false says that words of gender play no part; it takes nothing else")
    return not entry or entry.value is not False


def read_language(entry: Entry | None) -> str:
    """The `language` of a puzzle, a theme or a catalogue."""
    if entry is None:
        return Puzzle.language
    code = (entry.spelling() or "").strip()
    if not (found := re.fullmatch("([A-Za-z]{2,3})((?:-[A-Za-z0-9]{2,8}){0,3})", code)):
        entry.refuse(f'language {quoted(tidy(code))} must be a code such as "es", "fr" or "de-CH"')
    return found[1].lower() + found[2] if found else Puzzle.language


def _sentences(entry: Entry | None) -> tuple[str, ...]:
    return tuple(filter(None, (tidy(item.text()) for item in entry.several()))) if entry else ()


def _identifier(entry: Entry | None, default: str) -> str:
    if entry is None:
        return default
    name = (entry.spelling() or "").strip()
    if not re.fullmatch(rf"[a-z0-9][a-z0-9-]{{0,{_LONGEST_ID - 1}}}", name):
        entry.refuse(
            f"{entry.key} {quoted(tidy(name))} must start with a letter or digit and hold at most "
            f'{_LONGEST_ID} of a-z, 0-9 and "-"; write "{default_id(name)}"'
        )
        return default
    return name


def _version(entry: Entry | None) -> str:
    if entry is None:
        return Puzzle.version
    version = (entry.spelling() or "").strip()
    if not re.fullmatch(r"\.".join(["(0|[1-9][0-9]{0,8})"] * 3), version):
        entry.refuse(f'version {quoted(tidy(version))} must be three numbers, as in "1.0.0"')
    return version


def _remarks(entry: Entry, grid: Grid | None) -> dict[int, Written]:
    """The remarks that are fit to be read, by number."""
    items = entry.items('remarks = ["Ida has the fig.", "Jon is left of Kit."]')
    if excess := too_many(len(items)):
        entry.exceed(excess)
        return {}
    found = {n: w for n, item in enumerate(items, 1) if (w := _written(item, n))}
    texts = unnumbered([remark.text for remark in found.values()])
    written = {n: w._replace(text=text) for (n, w), text in zip(found.items(), texts, strict=True)}
    for number, remark in written.items():
        if excess := too_long(remark.text) or too_long(max(remark.plain or [""], key=len)):
            items[number - 1].exceed(excess, number)
    if sum(len(remark.plain or ()) for remark in written.values()) > _MOST_PLAIN:
        entry.exceed(f"the remarks are over the limit of {_MOST_PLAIN:,} plain sentences")
    if grid is None or entry.source.past_a_limit:
        return {}
    long = len(entry.source.text) > _QUICK
    if long and (oversized := oversized_means(grid, list(written.values()))):
        number = list(written)[oversized[0]]
        items[number - 1].exceed(oversized[1], number)
        return {}
    return written


def _written(item: Entry, number: int) -> Written | None:
    parts = item.fields(Written._fields, "") if isinstance(item.value, dict) else {"text": item}
    values = {key: entry.value for key, entry in parts.items()}
    text, means, plain, spoken = map(values.get, ("text", "means", "plain", "quoted"))
    rules = read_words(parts.get("rules"))
    sentences = [entry.value for entry in parts["plain"].several()] if "plain" in parts else []
    if not isinstance(text, str) or not tidy(text):
        item.refuse(f"a remark is a sentence in quotes, or {_PLAIN_EXAMPLE}", number)
    elif not isinstance(means, str | None):
        item.refuse(f"means is an expression in quotes, as in {_MEANS_EXAMPLE}", number)
    elif not all(isinstance(sentence, str) and tidy(sentence) for sentence in sentences):
        cure = f"as in {_PLAIN_EXAMPLE}, a list of them, or [] if the remark states nothing"
        item.refuse(f"plain is a sentence in quotes, {cure}", number)
    elif means is not None and plain is not None:
        item.refuse("plain and means would each give its meaning; keep one of the two", number)
    elif not isinstance(spoken, bool | None):
        item.refuse("quoted is true for a statement that may be a lie, or else false", number)
    elif not set(rules) <= set(RULES):
        item.refuse(f"rules takes {listed(map(quoted, RULES))}, or one of them", number)
    else:
        known = tuple(rule for rule in RULES if rule in rules)
        tidied = tuple(tidy(str(sentence)) for sentence in sentences)
        return Written(tidy(text), means, None if plain is None else tidied, known, spoken)
    return None
