"""Parsing TOML as people type it, with a message that gives the line and the cure."""

import json
import re
import tomllib

from workbench.errors import Unreadable
from workbench.text import tidy

# tomllib is slow on very many entries and quadratic in the length of a dotted key.
MOST_ENTRIES = 100_000
_MOST_LEVELS = 32

# Closing quotes are optional, so that no text, however broken, is scanned twice.
STRING_OR_COMMENT = (
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)

# A word processor curls the quotes that TOML needs straight, and hardens some spaces.
_AFTER_STRING = r"""(?=[ \t]*+(?:$|[]}\#=]|,\s*+(?:\Z|[]\#{[“”‘"'\d]|[\w-]++[ \t]*+=)))"""
_TYPESET = (
    rf"""{STRING_OR_COMMENT}|[“”]{{3}}(?P<block>(?s:.*?))(?:[“”]{{3}}|\Z)"""
    rf"""|[“”„](?P<basic>.*?)[“”"]{_AFTER_STRING}|[‘’](?P<literal>.*?)[‘’']{_AFTER_STRING}"""
    r"""|[“”„‘’].*|(?P<space>[^\S\n\t ])"""
)

_CURES = {
    "Cannot overwrite|twice": "this key is already set above; keep one of the two",
    "Unclosed array": "a comma or a ] is missing here or at the end of the line above",
    "Unclosed inline|initial character": 'write key = "value", with each { … } on one line',
    "Illegal character|Unterminated": "a quote is left open, or the text holds a control code",
    "Invalid value": "put words, times and sums of money in quotes, with one comma between two",
    "Invalid statement": "delete the line, or start it with # to make it a comment",
    "Unescaped": "write \\\\ for a backslash",
    "Expected '='": 'write key = "value"; a pasted puzzle goes in a .txt file',
    "Expected newline": 'put text in quotes, and write \\" for a quote inside it',
}


def retyped(text: str) -> str:
    """The document with a word processor's quotes and spaces undone, outside its strings."""
    return text if text.isascii() else re.sub(_TYPESET, _typed, text, flags=re.MULTILINE)


def _typed(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "block":
            return f'"""{match["block"]}"""'
        case "basic":
            return '"' + re.sub(r'(?<!\\)"', r'\\"', match["basic"]) + '"'
        case "literal":
            return json.dumps(match["literal"], ensure_ascii=False)
        case "space":
            return " "
    return match[0]


def parse_toml(text: str) -> dict[str, object]:
    bare = re.sub(STRING_OR_COMMENT, "s", text)
    if sum(map(bare.count, ",=[")) > MOST_ENTRIES:
        raise Unreadable(f"the file is over the limit of {MOST_ENTRIES:,} entries")
    too_deep = f"the file nests lists or tables past the limit of {_MOST_LEVELS} levels"
    if re.search(rf"(?:\.[\w \t-]++){{{_MOST_LEVELS}}}", bare):
        raise Unreadable(too_deep)
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Unreadable(_explained(str(error), text)) from None
    except RecursionError:
        raise Unreadable(too_deep) from None
    except ValueError:  # Python's own bound on the digits of an integer
        raise Unreadable("a number in the file is over the limit of 15 digits") from None
    return document


def _explained(error: str, text: str) -> str:
    cause, _, place = error.rpartition(" (at ")
    lines = text.rstrip().split("\n")
    at = re.match(r"line (\d+)", place)
    number = min(int(at[1]), len(lines)) if at else len(lines)
    bare = re.sub(STRING_OR_COMMENT, "", lines[number - 1])
    kind = "Invalid value" if re.search(r"[\[,] *\d+(?::\d|[a-z%])", bare) else cause  # 9:30, 5kg
    cure = next((f"; {cure}" for sign, cure in _CURES.items() if re.search(sign, kind)), "")
    return f"line {number}: `{tidy(lines[number - 1])[:60]}` is not TOML ({cause[:80]}){cure}"
