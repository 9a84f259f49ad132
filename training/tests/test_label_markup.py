import pytest
from label_samples import EXAMPLES, RECALLS, faults, fillers, labelled, words

from throughline_training.packs.labels import read_definition, read_labelled

SAMPLE = """### kettles
[Acme|O1] {said|3} that [it|o1] will {call back|1} [[its|o1] kettles|x2].

The {recall|2} costs [$2 million|M3], say [dealers|p].
--
2 product.recall =1 cost=m3
1 Recall Future Company=O1 Product=X2
3 Broadcast Speaker=O1
R creator X2 O1

### memory
She recalled the summer.
"""


def test_reads_marks_chains_and_flags(tmp_path):
    result = labelled(tmp_path, {"a.labels": SAMPLE})
    kettles, memory = result.documents
    assert (
        kettles["text"] == "Acme said that it will call back its kettles.\n\nThe recall costs $2 million, say dealers."
    )
    assert words(kettles) == ["call back", "recall"]
    assert words(kettles, "mentions") == ["Acme", "it", "its kettles", "its", "$2 million", "dealers"]
    assert [m["form"] for m in kettles["mentions"]] == ["name", "pronoun", "nominal", "pronoun", "value", "nominal"]
    first, second = kettles["triggers"]
    assert first["type"] == second["type"] == "Product.Recall"
    assert first["event"] == second["event"]
    assert (first["flags"], second["flags"]) == (["future"], [])
    assert fillers(kettles, first) == [("Company", "Acme", "it", "its"), ("Product", "its kettles")]
    assert fillers(kettles, second) == [("Cost", "$2 million")]
    assert (memory["id"], memory["text"], memory["triggers"]) == ("memory", "She recalled the summer.", [])
    assert [note.partition(", first at")[0] for note in result.notes] == [
        "Relations, set aside: 1 (creator)",
        "Triggers of built-in types, set aside: 1 (Contact.Broadcast)",
    ]


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    saved = "\ufeff\r\n" + SAMPLE.replace("\n", "  \r\n")
    assert labelled(tmp_path, {"a.txt": saved}).documents == labelled(tmp_path, {"a.txt": SAMPLE}).documents


def test_a_backslash_makes_a_sign_literal(tmp_path):
    text = "### a\n\\[sic\\] \\{a\\|b\\} C:\\temp \\\\{ pulled |1}\n\\--\n\\### b\n--\n1 Recall"
    [document] = labelled(tmp_path, {"a.txt": text}).documents
    assert document["text"] == "[sic] {a|b} C:\\temp \\ pulled \n--\n### b"
    assert words(document) == ["pulled"]


@pytest.mark.parametrize(
    ("text", "lines", "line", "cause"),
    [
        ("He [sic] left.", "", 4, 'broken mark in "He [sic] left."'),
        ("[Acme|O1} left.", "", 4, "broken mark"),
        ("[Acme left.\nThen", "", 4, 'the mark "[Acme left. Then" is never closed'),
        ("[Acme|Q1]", "", 4, 'has the ID "Q1"'),
        ("[ |O1]", "", 4, "holds no words"),
        ("{pulled|x}", "", 4, "where its number belongs"),
        ("{pulled|1}\n{pulled|1}", "1 Recall", 5, "used twice, first on line 4"),
        ("{pulled|1}", "", 4, 'trigger 1, "pulled", has no line'),
        ("{pulled|1}", "1 Recall\n2 Recall", 7, "no trigger {words|2}"),
        ("{pulled|1}", "1 Recall\n1 Recall", 7, "has a line already, line 6"),
        ("{pulled|1}", "1 Recall\n## next", 7, "no trigger line"),
        ("{pulled|1}", "1", 6, "has no type"),
        ("{pulled|1}", "1 Recal", 6, 'unknown event type "Recal"; did you mean "Recall"?'),
        ("{pulled|1}", "1 Recall futur", 6, 'did you mean "future"?'),
        ("{pulled|1}", "1 Recall =7", 6, '"=7" names no trigger'),
        ("[Acme|O12] {pulled|1}", "1 Recall Company=O1", 6, 'no mention has; did you mean "O12"?'),
        ("[Acme|O1] {pulled|1}", "1 Recall Compny=O1", 6, 'no role "Compny"; did you mean "Company"?'),
        ("[Acme|O1] {pulled|1}", "1 Recall Cost=O1", 6, "takes MONEY, but O1 is ORGANIZATION"),
        ("[Acme|O1] {pulled|1}", "1 Recall Time=O1", 6, "takes TIME"),
        ("{called {back|2}|1}", "1 Recall\n2 Recall", 7, '"called back" and "back" overlap'),
        ("{said|1} {pulled|2}", "1 Broadcast\n2 Recall =1", 7, "one event has one type"),
    ],
)
def test_a_fault_has_its_own_line(tmp_path, text, lines, line, cause):
    [fault] = faults(tmp_path, {"a.txt": f"\n### a\nA first line.\n{text}\n--\n{lines}\n"})
    assert fault.startswith(f"a.txt:{line}: ")
    assert cause in fault


def test_text_before_the_first_header_is_not_lost(tmp_path):
    [fault] = faults(tmp_path, {"a.txt": "It {pulled|1} them.\n" + SAMPLE})
    assert fault.startswith("a.txt:1: text before the first header")


def test_twenty_faults_are_reported_at_once(tmp_path):
    report = faults(tmp_path, {"a.txt": "".join(f"### {k}\n{{pulled|1}} {k}\n--\n1 Nonsense\n" for k in range(30))})
    assert [line.split(": ")[0] for line in report[:-1]] == [f"a.txt:{4 * k}" for k in range(1, 21)]
    assert "more faults" in report[-1]


def test_a_short_name_means_the_packs_type_unless_two_have_it(tmp_path):
    files = {"a.txt": "### a\n{won|1}\n--\n1 Award"}
    one = RECALLS | {"events": [{"name": "Tender.Award"}]}
    assert labelled(tmp_path, files, one).documents[0]["triggers"][0]["type"] == "Tender.Award"
    two = RECALLS | {"events": [{"name": "Tender.Award"}, {"name": "Court.Award"}]}
    assert faults(tmp_path, files, two) == ['a.txt:4: "Award" may be Court.Award or Tender.Award; write the whole name']


def test_the_tutorials_labels_are_sound_and_share_no_text():
    definition = read_definition(EXAMPLES / "recalls.json")
    result = read_labelled([EXAMPLES / "labelled.txt", EXAMPLES / "held-out.txt"], definition)
    assert (len(result.documents), result.notes) == (50, [])
