"""A reply less its reasoning, with LaTeX and HTML turned into plain lines and tables."""

import html
import re

from workbench.author.marking.brackets import unquoted

_REASONING = "think(?:ing)?|thoughts?|reasoning|analysis|scratchpad|reflection"
REASONING = re.compile(_REASONING, re.IGNORECASE)
_TAG = re.compile(
    rf"<(/?)(?:\w{{1,12}}:)?(?:{_REASONING})>|\[(/?)think\]|<\|channel\|>(?:analysis|(final))"
    r"|<\|(?:begin|(end))_of_thought\|>",
    re.IGNORECASE,
)
_STRUCK_OUT = re.compile(r"~~[^~\n]++~~")
_LATEX_TABLE = re.compile(r"\\begin\{\w{1,12}\*?\}(?:\{[^{}]{0,80}\})?((?:[^\\]|\\(?!end\{))*+)")
_LATEX = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        *[(r"\\(?:text|math)[a-z]{0,4}\{([^{}]*+)\}", r"\1")] * 2,  # one may hold another
        (r"\\(?:boxed|fbox)\b|\\end\{\w{1,12}\*?\}|\\[\[\]]|\$\$", "\n"),
        (r"\\(?:hline|(?:top|mid|bottom)rule|q?quad|left|right)\b|\\[,;!() ]", " "),
        (r"\\pounds ?", "£"),
        (r"\\([{}$%&#_])", r"\1"),
    )
]
_HTML_GAP = re.compile(r"(?:</t[dh]>|<tr\b[^<>]{0,200}>)\s*+", re.IGNORECASE)
_HTML = re.compile(
    r"(</tr>|<br ?/?>|</?(?:li|p|answer|solution)>)"  # these end a line
    r"|</?(?:table|thead|tbody|t[dh]|b|strong|[ou]l)\b[^<>]{0,200}>|<\|\w{1,20}\|>"
)


def plain(reply: str) -> str:
    text = reply.strip()
    if text[:1] == text[-1:] == '"':  # the whole of it is a JSON string
        text = unquoted(text)
    text = _outside_reasoning(text).replace("\r\n", "\n")
    text = _STRUCK_OUT.sub("", text)
    if "\\" in text:
        text = _LATEX_TABLE.sub(_latex_table, text)
        for pattern, replacement in _LATEX:
            text = pattern.sub(replacement, text)
    if "<" in text:
        text, cells = _HTML_GAP.subn("|", text)
        text = _HTML.sub(lambda tag: "\n" if tag[1] else "", text)
        if cells:
            text = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text)
    return text


def _outside_reasoning(reply: str) -> str:
    """Reasoning may lack its opening tag, which a chat template supplies, or be cut off."""
    kept: list[str] = []
    start: int | None = 0
    for tag in _TAG.finditer(reply):
        if any(tag.groups()):
            kept = kept if start is None else []
            start = tag.end()
        elif start is not None:
            kept.append(reply[start : tag.start()])
            start = None
    return "\n".join(kept if start is None else [*kept, reply[start:]])


def _latex_table(table: re.Match[str]) -> str:
    rows = (" ".join(row.split()) for row in table[1].split("\\\\"))
    return "\n" + "\n".join(re.sub(r"(?<!\\)&", "|", row) for row in rows)
