import { describe, expect, it } from "vitest";
import { entryOf, type Story, testCollection } from "./testCollection.js";

const deal = (verb: string, flag = "", price = "", date = ""): Story => [
  `[Elco|O1] ${verb} [Nordkai|O2]${price && ` for [${price}|M3]`}${date && ` in [${date}|T4]`}.`,
  ["1 Transfer-Ownership", flag, "Buyer=O1 Artifact=O2", price && "Price=M3", date && "Time=T4"]
    .filter(Boolean)
    .join(" "),
];
const bought = (price = "", date = "") => deal("{bought|1}", "", price, date);

describe("a fact", () => {
  it("pools its arguments, and is surer than any of its sources", async () => {
    const { tell, facts, all, archive, collection } = await testCollection();
    await tell(bought("$40 million", "2019"), bought("", "June 2019"), [
      "[Elco Ltd|O1] {bought|1} [NORDKAI|O2] from [Brisk|O3].",
      "1 Transfer-Ownership Buyer=O1 Artifact=O2 Seller=O3",
    ]);
    expect(await facts()).toEqual([
      "3× acquisition(buyer: Elco, acquired: Nordkai, seller: Brisk, price: $40 million, date: June 2019)",
    ]);
    const [fact] = await all("fact");
    expect(fact).toMatchObject({ disputed: false, date: { iso: "2019-06" }, rivals: [] });
    expect(fact.arguments.map(({ documentCount }) => documentCount)).toEqual([3, 3, 1, 1, 2]);
    expect(await all("relation", { factId: fact.id })).toHaveLength(3);

    const doubtful = ["1", "2", "3"].map((name) => entryOf(collection, name, bought()));
    await archive.putAll(
      doubtful.map(({ graph, ...rest }) => ({
        ...rest,
        graph: { ...graph, relations: [{ ...graph.relations[0], confidence: 0.5 }] },
      })),
    );
    expect(await all("fact")).toMatchObject([{ id: fact.id, confidence: 0.875 }]);
  });

  it("shows two prices and two dates", async () => {
    const { tell, all } = await testCollection();
    await tell(bought("$40 million", "June 2019"), bought("$45 million", "July 2019"), bought("$45m", "July 2019"));
    const [fact] = await all("fact", { disputed: true });
    expect(fact.arguments.slice(2)).toMatchObject([
      { money: { amount: 45e6 }, documentCount: 2 },
      { date: { iso: "2019-07" } },
    ]);
    expect(fact.rivals).toMatchObject([
      { role: "price", money: { amount: 40e6 } },
      { role: "date", date: { iso: "2019-06" } },
    ]);
  });

  it.each([
    ["closed", bought(), "ASSERTED"],
    ["was called off", deal("will not {buy|1}", "neg"), "DENIED"],
  ])("keeps the history of a deal that %s, in whatever order it was told", async (_, outcome, status) => {
    const { put, all, archive, idOf } = await testCollection();
    await put("june", outcome, "2024-06-10");
    await put("march", deal("may {buy|1}", "maybe"), "2024-03-02");
    await put("may", deal("will {buy|1}", "future"), "2024-05-20");
    const history = [
      ["2024-03-02", "UNCERTAIN"],
      ["2024-05-20", "PLANNED"],
      ["2024-06-10", status],
    ].map(([date, status]) => ({ date, status }));
    expect(await all("fact")).toMatchObject([
      { status, history, firstReported: "2024-03-02", lastReported: "2024-06-10", disputed: false },
    ]);

    await archive.delete(idOf("june"));
    expect(await all("fact")).toMatchObject([{ status: "PLANNED", history: history.slice(0, 2) }]);
  });

  it("is not reopened by a report that recalls its plan, but is by a new plan", async () => {
    const { put, all } = await testCollection();
    await put("off", deal("will not {buy|1}", "neg"), "2023-12-18");
    await put("recalled", deal("had agreed to {buy|1}", "future", "", "2022"), "2024-05-01");
    expect(await all("fact")).toMatchObject([
      { status: "DENIED", history: [{ status: "DENIED" }, { status: "PLANNED" }], lastReported: "2024-05-01" },
    ]);
    await put("anew", deal("will {buy|1}", "future", "", "2025"), "2024-05-01");
    expect(await all("fact")).toMatchObject([{ status: "PLANNED" }]);
  });

  it("takes nothing from a denial, no date from a plan, and marks what only a plan gives", async () => {
    const { put, facts, all } = await testCollection();
    await put("denial", deal("did not {buy|1}", "neg", "$9 million"), "2024-01-01");
    await put("plan", deal("will {buy|1}", "future", "$4 million", "May 2024"), "2024-02-01");
    await put("closing", bought(), "2024-08-01");
    expect(await facts({ disputed: false })).toEqual([
      "3× acquisition(buyer: Elco, acquired: Nordkai, price: $4 million)",
    ]);
    expect((await all("fact"))[0].arguments.map(({ current }) => current)).toEqual([true, true, false]);
  });

  it("is disputed where one day both asserts and denies it", async () => {
    const { tell, all } = await testCollection();
    await tell(bought(), bought(), deal("did not {buy|1}", "neg"));
    expect(await all("fact")).toMatchObject([{ status: "ASSERTED", disputed: true }]);
  });

  it("is cross-sentence only while no source states it in one sentence", async () => {
    const { tell, facts } = await testCollection();
    await tell(["[Elco|O1] grew. [It|o1] {bought|1} [Nordkai|O2].", "1 Transfer-Ownership Buyer=O1 Artifact=O2"]);
    expect(await facts({ crossSentence: true })).toHaveLength(1);
    await tell(bought());
    expect(await facts({ crossSentence: true })).toEqual([]);
  });

  it("follows its parties when they are linked, and is found by their aliases", async () => {
    const { tell, facts } = await testCollection();
    await tell(bought(), ["[Blue Keel|O1] {bought|1} [Nordkai|O2].", "1 Transfer-Ownership Buyer=O1 Artifact=O2"]);
    expect(await facts()).toHaveLength(2);
    await tell("[Blue Keel|O1], also known as [Elco|O1], grew.");
    expect(await facts({ arguments: [{ role: "buyer", name: "elco" }] })).toEqual([
      "2× acquisition(buyer: Blue Keel, acquired: Nordkai)",
    ]);
    expect(await facts({ arguments: [{ role: "acquired", name: "elco" }] })).toEqual([]);
  });

  it("is one for each post, award or unnamed party", async () => {
    const { tell, facts } = await testCollection();
    const post = (title: string): Story => [
      `[Ana Reis|P1] is [${title}|J2] of [Elco|O3].`,
      "R position P1 J2",
      "R employer P1 O3",
    ];
    const prize = (year: number): Story => [
      `[Ana Reis|P1] {won|1} the [Keel Prize|X2] in [${year}|T3].`,
      "1 Award Recipient=P1 Prize=X2 Time=T3",
    ];
    const unnamed: Story = ["[A rival|o1] {bought|1} [Nordkai|O2].", "1 Transfer-Ownership Buyer=O1 Artifact=O2"];
    await tell(
      post("CEO"),
      post("chief executive"),
      post("treasurer"),
      prize(2018),
      prize(2019),
      prize(2019),
      unnamed,
      unnamed,
    );
    expect(await facts()).toEqual([
      "1× acquisition(buyer: A rival, acquired: Nordkai)",
      "1× acquisition(buyer: A rival, acquired: Nordkai)",
      "1× award(recipient: Ana Reis, prize: Keel Prize, date: 2018)",
      "1× employment(person: Ana Reis, organization: Elco, position: treasurer)",
      "2× award(recipient: Ana Reis, prize: Keel Prize, date: 2019)",
      "2× employment(person: Ana Reis, organization: Elco, position: CEO, position: chief executive)",
    ]);
  });
});

describe("an event group", () => {
  const attack = (day: string, place = "Turku"): Story => [
    `Gunmen {attacked|1} a bank in [${place}|G1] on [${day}|T2].`,
    "1 Attack Place=G1 Time=T2",
  ];

  it("holds the reports of one day and place", async () => {
    const { tell, events } = await testCollection();
    await tell(attack("3 May 2021"), attack("May 3, 2021"), attack("4 May 2021"), attack("3 May 2021", "Oulu"));
    expect((await events()).map((group) => group.slice(0, 2))).toEqual(["1×", "1×", "2×"]);
  });

  it("holds the reports of one subject, unless the other parties differ", async () => {
    const { tell, events } = await testCollection();
    await tell(bought("$40 million"), ["The {sale|1} of [Nordkai|O2] was quick.", "1 Transfer-Ownership Artifact=O2"]);
    expect(await events()).toEqual([
      "2× Transaction.Transfer-Ownership(Buyer: Elco, Artifact: Nordkai, Price: $40 million)",
    ]);
    await tell(["[Brisk|O1] {bought|1} [Nordkai|O2].", "1 Transfer-Ownership Buyer=O1 Artifact=O2"]);
    expect(await events()).toHaveLength(3);
  });

  it("is not made of a generic event", async () => {
    const { tell, events, all } = await testCollection();
    await tell(["[Banks|o1] often {merge|1}.", "1 Merge-Org generic Org=O1"]);
    expect([await events(), await all("event")]).toMatchObject([[], [{ eventGroupId: null }]]);
  });
});
