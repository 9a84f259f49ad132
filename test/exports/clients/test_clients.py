import csv
import io
import json
import re
import sqlite3
import subprocess
import tempfile
import threading
import unittest
from contextlib import closing
from pathlib import Path

import requests
from odata import ODataService
from odata.exceptions import ODataError

ROOT = Path(__file__).parents[3]
INGEST = "mutation ($input: IngestDocumentInput!) { ingestDocument(input: $input) { userErrors { message } } }"


class Clients(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = cls.enterClassContext(tempfile.TemporaryDirectory())
        command = ["node", "bin/throughline.js", "serve", "--port", "0", "--data", cls.folder]
        server = cls.enterClassContext(
            subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        )
        cls.addClassCleanup(server.terminate)
        cls.origin = next(found[1] for line in server.stdout if (found := re.search(r"(http://\S+)/graphql", line)))
        # The server stops once nobody reads its log.
        threading.Thread(target=server.stdout.read, daemon=True).start()
        for path in sorted(ROOT.glob("examples/*.txt")):
            document = {"text": path.read_text("utf-8"), "title": "=Ærø", "date": "2024-05-01", "wikidata": True}
            answer = requests.post(f"{cls.origin}/graphql", json={"query": INGEST, "variables": {"input": document}})
            assert answer.json() == {"data": {"ingestDocument": {"userErrors": []}}}, answer.text

        session = cls.enterClassContext(requests.Session())
        session.headers["Prefer"] = "odata.maxpagesize=7"
        cls.feed = ODataService(f"{cls.origin}/odata/", reflect_entities=True, session=session, quiet_progress=True)
        cls.tables = {table["name"]: cls.lines(table["jsonl"]) for table in cls.get("/tables").json()["tables"]}

    @classmethod
    def get(cls, path):
        response = requests.get(cls.origin + path)
        response.raise_for_status()
        return response

    @classmethod
    def lines(cls, path):
        return [json.loads(line) for line in cls.get(path).content.splitlines()]

    def test_odata_gives_every_table_page_by_page(self):
        self.assertEqual(set(self.feed.entities), set(self.tables))
        for name in ["event_arguments", "fact_arguments", "evidence"]:
            self.assertGreater(len(self.tables[name]), 7, name)
        self.assertTrue(self.tables["wikidata"])
        for name, rows in self.tables.items():
            read = self.feed.query(self.feed.entities[name]).all()
            self.assertEqual([{column: getattr(row, column) for column in rows[0]} for row in read], rows, name)

    def test_odata_filters_orders_and_counts(self):
        Fact, facts = self.feed.entities["facts"], self.tables["facts"]
        query = self.feed.query(Fact).filter((Fact.date >= "2019-01-01") | Fact.type.startswith("P"))
        query = query.filter(Fact.quote.lacks("Lisbon")).filter(Fact.disputed == False)  # noqa: E712
        expected = [
            fact
            for fact in sorted(facts, key=lambda fact: -fact["confidence"])
            if ((fact["date"] or "") >= "2019" or fact["type"][0] == "P")
            and "Lisbon" not in fact["quote"]
            and not fact["disputed"]
        ]
        self.assertTrue(7 < len(expected) < len(facts))
        self.assertEqual(query.count(), len(expected))
        ordered = query.order_by(Fact.confidence.desc())
        self.assertEqual([fact.fact_id for fact in ordered], [fact["fact_id"] for fact in expected])
        some = ordered.offset(2).limit(3).select(Fact.fact_id).all()
        self.assertEqual(some, [{"fact_id": fact["fact_id"]} for fact in expected[2:5]])

    def test_odata_follows_a_deal_to_its_buyer(self):
        Deal, Entity = self.feed.entities["acquisition"], self.feed.entities["entities"]
        deal = self.feed.query(Deal).filter(Deal.acquired == "Nordkai").one()
        self.assertEqual((deal.amount, deal.currency), (40_000_000, "USD"))
        self.assertEqual(self.feed.query(Entity).get(deal.buyer_id).name, "Halvorsen Marine")

    def test_odata_reports_a_refusal(self):
        with self.assertRaisesRegex(ODataError, r"\$search is not supported"):
            self.feed.query(self.feed.entities["facts"]).raw({"$search": "deal"})

    def test_csv(self):
        text = self.get("/tables/documents.csv").content.decode("utf-8-sig")
        read = [(row["document_id"], row["title"]) for row in csv.DictReader(io.StringIO(text, newline=""))]
        self.assertEqual(read, [(row["document_id"], "'=Ærø") for row in self.tables["documents"]])

    def test_sqlite_reads_each_view_while_the_server_runs(self):
        def comparable(rows):
            # Older SQLites may read a JSON number one bit off.
            return [[round(cell, 9) if isinstance(cell, float) else cell for cell in row] for row in sorted(rows)]

        with closing(sqlite3.connect(f"file:{self.folder}/throughline.sqlite?mode=ro", uri=True)) as database:
            for name, rows in self.tables.items():
                viewed = database.execute(f'SELECT * FROM "{name}"').fetchall()
                self.assertEqual(comparable(viewed), comparable(tuple(row.values()) for row in rows), name)
