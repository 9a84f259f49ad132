from tokenizers import Tokenizer

from .features import Tokens, tokenize


class Vocabulary:
    """A tokenizer, with the text of its tokenizer.json, which is handed on unchanged."""

    def __init__(self, source: bytes):
        self.source = source
        self.tokenizer = Tokenizer.from_buffer(source)
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()
        self.opening, self.closing = self.tokenizer.encode("").ids

    def tokenize(self, text: str) -> Tokens:
        return tokenize(self.tokenizer, text)
