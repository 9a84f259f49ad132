"""Text to model inputs. The TypeScript runtime must match this file exactly."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

WINDOW = 510  # tokens, without the two special ones
OVERLAP = 128
SHAPES = 13  # 0 is for special tokens and padding
MATCHES = 5
PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")
MINOR_WORDS = {"the", "a", "an", "of", "and", "s", "his", "her", "its", "their", "this", "that", "in", "for"}


@dataclass
class Tokens:
    """Sub-word tokens; offsets count code points and hold no white space at their edges."""

    ids: list[int]
    shapes: list[int]
    starts: list[int]
    ends: list[int]

    def covering(self, start: int, end: int) -> tuple[int, int] | None:
        """First and last token that overlap the characters [start, end)."""
        first, last = bisect_right(self.ends, start), bisect_left(self.starts, end) - 1
        return (first, last) if first <= last else None

    def between(self, first: int, stop: int) -> "Tokens":
        return Tokens(self.ids[first:stop], self.shapes[first:stop], self.starts[first:stop], self.ends[first:stop])


def shape_of(piece: str, gap: str) -> int:
    """Letter case and the white space before a token: what an uncased tokenizer drops."""
    case = 2 if piece.isupper() and len(piece) > 1 else 1 if piece[0].isupper() else 0 if piece[0].islower() else 3
    return 1 + case + 4 * (2 if "\n" in gap else 1 if gap else 0)


def tokenize(tokenizer: Tokenizer, text: str) -> Tokens:
    spaced = re.sub(r"\s", " ", text).translate(PLAIN_QUOTES)
    encoding = tokenizer.encode(spaced, add_special_tokens=False)
    tokens = Tokens([], [], [], [])
    for token, (start, end) in zip(encoding.ids, encoding.offsets, strict=True):
        start = end - len(spaced[start:end].lstrip(" "))
        if start < end:
            tokens.shapes.append(shape_of(text[start:end], text[tokens.ends[-1] : start] if tokens.ids else "\n"))
            tokens.ids.append(token)
            tokens.starts.append(start)
            tokens.ends.append(end)
    return tokens


def plan_windows(length: int, size: int = WINDOW, overlap: int = OVERLAP) -> list[tuple[int, int, int, int]]:
    """Equal windows as (start, end, keep_from, keep_to); each token is kept from exactly one."""
    count = max(1, -(-(length - overlap) // (size - overlap)))
    stride = max(1, -(-(length - overlap) // count))
    windows = []
    for k in range(count):
        start, last = k * stride, k == count - 1
        keep_from = start + overlap // 2 if k else 0
        keep_to = length if last else start + stride + overlap // 2
        windows.append((start, length if last else start + stride + overlap, keep_from, keep_to))
    return windows


def equal_pairs(keys: list[str]) -> NDArray[np.bool_]:
    codes = np.unique(keys, return_inverse=True)[1]
    return np.equal.outer(codes, codes)


def string_matches(text: str, spans: list[tuple[int, int]]) -> NDArray[np.int64]:
    """Per pair of spans: 4 overlapping, 3 same words, 2 same last word, 1 a major word in common, else 0."""
    words = [re.findall(r"[^\W_]+", text[start:end].lower()) or [""] for start, end in spans]
    vocabulary = {word: k for k, word in enumerate({w for ws in words for w in ws} - MINOR_WORDS)}
    bag = np.zeros((len(spans), len(vocabulary)), np.float32)
    for row, ws in enumerate(words):
        bag[row, [vocabulary[w] for w in ws if w in vocabulary]] = 1
    starts, ends = np.array(spans).T
    matches: NDArray[np.int64] = (bag @ bag.T > 0).astype(np.int64)
    matches[equal_pairs([ws[-1] for ws in words])] = 2
    matches[equal_pairs([" ".join(ws) for ws in words])] = 3
    matches[np.less.outer(starts, ends) & np.greater.outer(ends, starts)] = 4
    return matches
