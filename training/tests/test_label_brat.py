import pytest
from label_samples import faults, fillers, labelled, words

from throughline_training.packs.labels import read_labelled

TEXT = "Acme grew.\nIt recalled kettles and irons.\nThe recall hurt.\n"
SPANS = """T1\tOrganization 0 4\tAcme
T2\tORGANIZATION 11 13\tIt
T3\tRecall 14 22\trecalled
T4\tGoods 23 30\tkettles
T5\tGoods 35 40\tirons
T6\tRecall 46 52\trecall
"""
EVENTS = SPANS + "E1\tRecall:T3 Company:T2 Product:T4 Product2:T5\nE2\tRecall:T6 \n"


def read(folder, annotations, text=TEXT, **options):
    return labelled(folder, {"a.txt": text, "a.ann": annotations}, **options)


def test_reads_events_and_chains(tmp_path):
    more = "*\tEquiv T1 T2\nR1\tCoreference Arg1:E2 Arg2:E1\t\nR2\tMakes Arg1:T1 Arg2:T4\n"
    result = read(tmp_path, EVENTS + more + "#1\tAnnotatorNotes T1\tsure?\nN1\tReference T1 Wikipedia:1\tAcme\n")
    [document] = result.documents
    first, second = document["triggers"]
    assert (document["id"], words(document)) == ("a", ["recalled", "recall"])
    assert fillers(document, first) == [("Company", "Acme", "It"), ("Product", "kettles"), ("Product", "irons")]
    assert first["event"] == second["event"]
    assert [mention.get("type") for mention in document["mentions"]] == ["ORGANIZATION", "ORGANIZATION", None, None]
    assert ["(Makes)" in result.notes[0], "(Goods)" in result.notes[1]] == [True, True]
    for names in (["a.txt"], ["a.ann"], ["a.ann", "a.txt"]):
        assert read_labelled([tmp_path / name for name in names], result.definition) == result


def test_events_have_chains_only_if_some_file_links_events(tmp_path):
    assert not any("event" in t for t in read(tmp_path, EVENTS + "*\tEquiv T1 T2").documents[0]["triggers"])
    other = {"b.txt": TEXT + "More.", "b.ann": EVENTS + "*\tCoref T3 T6"}
    assert [len({t["event"] for t in d["triggers"]}) for d in labelled(tmp_path, other).documents] == [2, 1]


@pytest.mark.parametrize(
    ("line", "flags"),
    [
        ("A1\tNegation E1", ["neg"]),
        ("M1\tSpeculation E1", ["maybe"]),
        ("A1\tNegation E1 false", []),
        ("A1\tPolarity E1 Negative\nA2\tTense E1 Future", ["future", "neg"]),
        ("A1\tModality E1 Other\nA2\tGenericity T3 Generic", ["maybe", "generic"]),
        ("A1\tPolarity E1 Positive\nA2\tConfidence E1 High", []),
    ],
)
def test_attributes_become_flags(tmp_path, line, flags):
    assert [trigger["flags"] for trigger in read(tmp_path, EVENTS + line).documents[0]["triggers"]] == [flags, []]


@pytest.mark.parametrize("start", [5, 6, 7, 8, 9])
def test_the_quoted_words_decide_how_offsets_count(tmp_path, start):
    """The byte order mark, each CR and the emoji's second UTF-16 unit may or may not be counted."""
    [document] = read(tmp_path, f"T1\tRecall {start} {start + 6}\tpulled\r\n", "\ufeff😀\r\n\r\nA pulled it.").documents
    assert (document["text"], words(document)) == ("😀\n\nA pulled it.", ["pulled"])


def test_discontinuous_spans(tmp_path):
    annotations = "T1\tRecall 0 6;7 11\tcalled back\nT2\tRecall 13 19;33 37\tcalled back\nT3\tX 20 23;28 32\tthe cars\n"
    result = read(tmp_path, annotations, "called\nback, called the old cars back")
    assert words(result.documents[0]) == ["called\nback", "called"]
    assert words(result.documents[0], "mentions") == ["the old cars"]
    assert result.notes[0].startswith("Discontinuous triggers, cut to their first part: 1")


def test_bare_spans_are_triggers(tmp_path):
    assert words(read(tmp_path, SPANS).documents[0]) == ["recalled", "recall"]
    assert words(read(tmp_path, SPANS + "E1\tRecall:T3", definition=None).documents[0]) == ["recalled", "recall"]
    assert [e["name"] for e in read(tmp_path, SPANS, definition=None).definition["events"]] == ["Goods", "Recall"]


def test_events_on_one_trigger_are_joined_and_nested_ones_set_aside(tmp_path):
    result = read(tmp_path, SPANS + "E1\tRecall:T3 Product:T4\nE2\tRecall:T3 Product:T5\nE3\tRecall:T6 Product:E1")
    [document] = result.documents
    assert [fillers(document, t) for t in document["triggers"]] == [[("Product", "kettles"), ("Product", "irons")], []]
    assert [note.split()[0] for note in result.notes] == ["Events", "Arguments", "Mentions"]


def test_inferred_roles_lose_only_brats_numbers(tmp_path):
    result = read(tmp_path, SPANS + "E1\tRecall:T3 Product:T4 Product2:T5 Arg0:T1 Arg1:T2", definition=None)
    assert [role["name"] for role in result.definition["events"][0]["roles"]] == ["Arg0", "Arg1", "Product"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("T7\tGoods 24 31\tkettles", 'the offsets give "ettles", not "kettles"'),
        ("T7\tGoods 50 99\thurt", "no span of a text of 59"),
        ("T7\tGoods 23\tkettles", "expected T1<tab>Type 0 4<tab>words"),
        ("T1\tGoods 23 30\tkettles", "used twice, first on line 1"),
        ("T7\tRecal 53 57\thurt", 'did you mean "Recall"?'),
        ("E1\tRecall:T3 Company:T9", 'no line has the ID "T9"'),
        ("E1\tRecall:T4", "its trigger T4 a Goods"),
        ("E1\tRecall:T3 Prodcut2:T4", 'did you mean "Product"?'),
        ("E1\tRecall:T3 Cost:T1", "takes MONEY, but T1 is ORGANIZATION"),
        ("Q1\tWhat", "no brat annotation"),
    ],
)
def test_a_fault_has_its_own_line(tmp_path, line, cause):
    [fault] = faults(tmp_path, {"a.txt": TEXT, "a.ann": f"{SPANS}\n{line}\n"})
    assert fault.startswith("a.ann:8: ")
    assert cause in fault


def test_annotations_need_their_text(tmp_path):
    assert faults(tmp_path, {"a.ann": SPANS}) == ["a.ann:1: its text, a.txt, is not beside it"]
