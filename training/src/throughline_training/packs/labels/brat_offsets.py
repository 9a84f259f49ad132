"""Finds brat's spans in the text. Tools count differently, so the words that each line quotes decide."""

from collections.abc import Iterator, Sequence
from itertools import product

from .brat_lines import TextBound
from .findings import Findings, quoted
from .text_files import BOM, plain

Fragments = list[tuple[int, int]]
LAST_IN_ONE_UNIT = "\uffff"


def countings(verbatim: str, text: str) -> Iterator[Sequence[int]]:
    """Each way to count, as the place in the plain text of each offset. The first is brat's: every code point."""
    crlf_widths = (2, 1) if "\r\n" in verbatim else (1,)
    astral_widths = (1, 2) if max(text, default="") > LAST_IN_ONE_UNIT else (1,)
    bom_widths = (1, 0) if verbatim.startswith(BOM) else (0,)
    for crlf_width, astral_width, bom_width in product(crlf_widths, astral_widths, bom_widths):
        places = [0] * bom_width
        at = int(verbatim.startswith(BOM))
        for place, character in enumerate(text):
            is_crlf = verbatim.startswith("\r\n", at)
            at += 2 if is_crlf else 1
            places += [place] * (crlf_width if is_crlf else astral_width if character > LAST_IN_ONE_UNIT else 1)
        yield [*places, len(text)]


def disagreement(span: TextBound, text: str, places: Sequence[int]) -> str | None:
    for start, end in span.fragments:
        if not start < end < len(places):
            return f"{start} to {end} is no span of a text of {len(places) - 1} characters"
    words = " ".join(text[places[start] : places[end]] for start, end in span.fragments)
    if not words.strip():
        return "the span covers only white space"
    if span.words.strip() and "".join(words.split()) != "".join(span.words.split()):
        return f"the offsets give {quoted(words)}, not {quoted(span.words)}; was the text changed after labelling?"
    return None


def locate(spans: dict[str, TextBound], verbatim: str, findings: Findings) -> dict[str, Fragments] | None:
    """Each span's fragments in the plain text, in order, or None after a fault."""
    text, attempts = plain(verbatim), []
    for places in countings(verbatim, text):
        faults = [(span.where, cause) for span in spans.values() if (cause := disagreement(span, text, places))]
        if not faults:
            return {key: sorted((places[a], places[b]) for a, b in span.fragments) for key, span in spans.items()}
        attempts.append(faults)
    for where, cause in min(attempts, key=len):
        findings.fault(where, cause)
    return None
