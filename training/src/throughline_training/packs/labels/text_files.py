from pathlib import Path

from .findings import Findings, Where

BOM = "\ufeff"


def read_verbatim(path: Path, findings: Findings) -> str | None:
    """A file's text with its byte order mark and line ends as they are, or None after a fault."""
    data = path.read_bytes()
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        findings.fault(Where(path, data.count(b"\n", 0, error.start) + 1), "not valid UTF-8; save the file as UTF-8")
        return None


def plain(verbatim: str) -> str:
    return verbatim.removeprefix(BOM).replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, findings: Findings) -> str | None:
    verbatim = read_verbatim(path, findings)
    return verbatim and plain(verbatim)
