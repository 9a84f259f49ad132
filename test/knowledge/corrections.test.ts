import { describe, expect, it } from "vitest";
import { effectsOf } from "../../src/knowledge/corrections/effects.js";
import { PART_KINDS } from "../../src/store/records.js";
import { type Story, testCollection } from "./testCollection.js";

const TEXT =
  "[Elco|O1] is a shipyard. [It|o1] {bought|1} [Nordkai|O2] for [$40 million|M3]. Sudkai Oy and [Brisk|O4] had asked €45 million.";
const DEAL: Story = [TEXT, "1 Transfer-Ownership Buyer=O1 Artifact=O2 Price=M3"];
const BOUGHT = "1× acquisition(buyer: Elco, acquired: Nordkai, price: $40 million)";
const born = (year: number): Story => [`[Ana Reis|P1] was born in [${year}|T2].`, "R born_on P1 T2"];

async function withDeal() {
  const test = await testCollection();
  await test.put("a", DEAL);
  const [{ id }] = await test.all("relation");
  const contents = () =>
    Promise.all([...PART_KINDS, "entity", "fact", "eventGroup", "correction"].map((kind) => test.all(kind as never)));
  return { ...test, id, contents };
}

describe("a correction of entities", () => {
  it("merges them with their facts, for later documents too, until it is undone", async () => {
    const { put, corrector, entity, entities, facts } = await withDeal();
    const other: Story = ["[Keel Group|O1] {bought|1} [Nordkai|O2].", "1 Transfer-Ownership Buyer=O1 Artifact=O2"];
    await put("b", other);
    const { id } = await entity("Elco");
    const merge = await corrector.mergeEntities(id, [(await entity("Keel Group")).id]);
    await put("c", other);
    expect(await entities({ name: "elco" })).toEqual(["Elco: a b c"]);
    expect(await entity("Elco")).toMatchObject({ id, aliases: ["Keel Group"] });
    expect(await facts()).toEqual(["3× acquisition(buyer: Elco, acquired: Nordkai, price: $40 million)"]);

    await corrector.undo(merge.id);
    expect(await facts()).toEqual([BOUGHT, "2× acquisition(buyer: Keel Group, acquired: Nordkai)"]);
  });

  it("undoes the first of two merges, and keeps the second", async () => {
    const { corrector, entity, all } = await withDeal();
    const [elco, nordkai, brisk] = await Promise.all(["Elco", "Nordkai", "Brisk"].map(entity));
    const first = await corrector.mergeEntities(elco.id, [nordkai.id]);
    await corrector.mergeEntities(brisk.id, [elco.id]);
    expect(await all("entity")).toMatchObject([{ id: brisk.id }]);
    await corrector.undo(first.id);
    expect((await all("entity")).map(({ id }) => id)).toEqual([nordkai.id, brisk.id].sort());
  });

  it("splits chains off, and keeps them so when their document comes back changed", async () => {
    const { tell, put, corrector, entity, entities, all, idOf, archive } = await testCollection();
    await tell("[Ana Reis|P1] sang.", "[Ana Reis|P1] dived.", "[Ana Reis|P1] sang again.");
    const [chain] = await all("entityChain", { documentIds: [idOf("2")] });
    const split = await corrector.splitEntity((await entity("Ana Reis")).id, [chain.id]);
    await archive.delete(idOf("2"));
    await put("2", ["On Monday, [Ana Reis|P1] dived."]);
    expect(await entities()).toEqual(["Ana Reis: 1 3", "Ana Reis: 2"]);
    await corrector.undo(split.id);
    expect(await entities()).toEqual(["Ana Reis: 1 2 3"]);
  });

  it("says which merge to undo, where a split that was merged back is made again", async () => {
    const { tell, corrector, entity, all, idOf } = await testCollection();
    await tell("[Ana Reis|P1] sang.", "[Ana Reis|P1] dived.");
    const { id } = await entity("Ana Reis");
    const [chain] = await all("entityChain", { documentIds: [idOf("2")] });
    await corrector.splitEntity(id, [chain.id]);
    const merge = await corrector.mergeEntities(
      id,
      (await all("entity")).map(({ id }) => id),
    );
    await expect(corrector.splitEntity(id, [chain.id])).rejects.toThrow(`undo ${merge.id}`);
    await corrector.undo(merge.id);
    expect(await all("entity")).toHaveLength(2);
  });

  it("keeps a name and an external id with their bearer, when an alias or a namesake appears", async () => {
    const { tell, corrector, entity, all } = await testCollection();
    await tell(born(1950), "[Blue Keel|O1] grew.");
    await corrector.setEntityExternalId((await entity("Ana Reis")).id, "Q42");
    const naming = await corrector.setEntityName((await entity("Blue Keel")).id, "The Keel");
    await tell(born(1990), born(1990), "[Kelvara Marine|O1], known as [Blue Keel|O1], grew.");
    expect(await all("entity", { externalId: "Q42" })).toMatchObject([{ documentCount: 1 }]);
    expect(await all("entity", { type: "ORGANIZATION" })).toMatchObject([
      { name: "The Keel", aliases: ["Blue Keel", "Kelvara Marine"] },
    ]);
    await corrector.undo(naming.id);
    expect(await all("entity", { name: "the" })).toEqual([]);
  });

  it("is refused where it makes no sense", async () => {
    const { corrector, entity, all, contents } = await withDeal();
    const [elco, brisk] = [await entity("Elco"), await entity("Brisk")];
    const elsewhere = await withDeal();
    await corrector.setEntityExternalId(elco.id, "Q1");
    const before = await contents();
    const chainIds = (await all("entityChain", { entityId: elco.id })).map(({ id }) => id);
    await expect(corrector.setEntityExternalId(brisk.id, "Q1")).rejects.toMatchObject({ code: "CONFLICT" });
    await expect(corrector.mergeEntities(elco.id, [elco.id])).rejects.toThrow("besides the one that stays");
    await expect(corrector.mergeEntities(elco.id, [(await elsewhere.entity("Brisk")).id])).rejects.toMatchObject({
      field: "ids",
    });
    await expect(corrector.splitEntity(elco.id, chainIds)).rejects.toThrow("nothing would be left");
    await expect(corrector.splitEntity(brisk.id, chainIds)).rejects.toThrow("Not all of these are chains of Brisk");
    await expect(corrector.setEntityName(elco.id, " ")).rejects.toMatchObject({ field: "name" });
    await expect(corrector.undo(elco.id)).rejects.toMatchObject({ code: "NOT_FOUND" });
    expect(await contents()).toEqual(before);
  });
});

describe("a correction of a relation", () => {
  it("changes its fact, outlives the document, and leaves no trace when undone", async () => {
    const { corrector, id, facts, put, archive, idOf, contents, size, all } = await withDeal();
    const [before, rows] = [await contents(), await size()];
    const made = [
      await corrector.setRelationStatus(id, "PLANNED", null),
      await corrector.setRelationArgument(id, "price", [{ text: "€45 million" }]),
      await corrector.setRelationArgument(id, "seller", [
        { text: "brisk" },
        { text: "Sudkai Oy", type: "ORGANIZATION" },
      ]),
    ];
    const corrected = [
      "1× PLANNED acquisition(buyer: Elco, acquired: Nordkai, seller: Brisk, seller: Sudkai Oy, price: €45 million)",
    ];
    const sorted = async () =>
      (await facts()).map((fact) => fact.replace("Sudkai Oy, seller: Brisk", "Brisk, seller: Sudkai Oy"));
    expect(await sorted()).toEqual(corrected);
    const [relation] = await all("relation", { reviewed: true });
    expect(relation).toMatchObject({ id, review: "CORRECTED", confidence: 1, evidenceIds: { length: 3 } });
    expect(relation.arguments.at(-1)).toMatchObject({ via: "IMPLICIT", money: { amount: 45e6, currency: "EUR" } });

    await archive.delete(idOf("a"));
    await put("a", [`A report. ${TEXT}`, DEAL[1]]);
    expect(await sorted()).toEqual(corrected);
    await put("a", DEAL);

    await corrector.undo(made[1].id);
    expect((await facts())[0]).toMatch(/PLANNED.*price: \$40 million/);
    for (const { id } of [made[0], made[2]]) await corrector.undo(id);
    expect([await contents(), await size()]).toEqual([before, rows]);
  });

  it("removes a rejected one from everywhere, whichever model reads the document", async () => {
    const { corrector, id, facts, put, all } = await withDeal();
    const rejection = await corrector.rejectRelation(id);
    await put("a", [TEXT, "1 Transfer-Ownership Buyer=O1 Artifact=O2 Seller=O4"]);
    expect([
      await facts(),
      await all("relation"),
      (await all("sentence")).flatMap(({ relationIds }) => relationIds),
    ]).toEqual([[], [], []]);
    await corrector.undo(rejection.id);
    expect(await facts()).toEqual(["1× acquisition(buyer: Elco, acquired: Nordkai, seller: Brisk)"]);
  });

  it.each<[string, Story]>([
    ["misses it", [TEXT]],
    ["reads it otherwise", [TEXT, "1 Transfer-Ownership maybe Buyer=O1 Artifact=O2 Seller=O4"]],
    ["misses its names", [TEXT.replace(/[[{]([^|]+)\|\w+[\]}]/g, "$1")]],
  ])("keeps an accepted one where a new model %s", async (_, reading) => {
    const { corrector, id, facts, put, all } = await withDeal();
    await corrector.acceptRelation(id);
    await put("a", reading);
    expect(await facts({ reviewed: true })).toEqual([BOUGHT]);
    const [relation] = await all("relation");
    expect(relation).toMatchObject({ review: "ACCEPTED", confidence: 1 });
    await corrector.setRelationStatus(relation.id, "ASSERTED", true);
    expect(await facts()).toEqual([BOUGHT.replace("×", "× ended")]);
  });

  it("does not vouch for what a changed text says", async () => {
    const { corrector, id, facts, put, store } = await withDeal();
    const acceptance = await corrector.acceptRelation(id);
    await put("a", [TEXT.replace("$40", "$50"), DEAL[1]]);
    expect(await facts({ reviewed: false })).toEqual([BOUGHT.replace("$40", "$50")]);
    expect((await effectsOf(store, [acceptance])).get(acceptance.id)).toMatchObject({ inEffect: false });
  });

  it("adds one with its evidence, in place of the same from a later model", async () => {
    const { corrector, facts, put, all, idOf } = await withDeal();
    const given = [
      { role: "owner", text: "Brisk" },
      { role: "owned", text: "Nordkai" },
    ];
    const addition = await corrector.addRelation({
      documentId: idOf("a"),
      type: "ownership",
      ended: true,
      arguments: given,
      evidence: [2],
    });
    await put("a", [...DEAL, "R owned_by O2 O4"]);
    expect(await facts({ type: "ownership" })).toEqual(["1× ended ownership(owner: Brisk, owned: Nordkai)"]);
    expect(await all("relation", { type: "ownership" })).toMatchObject([
      { review: "ADDED", crossSentence: true, evidenceIds: { length: 2 } },
    ]);
    await corrector.undo(addition.id);
    expect(await all("relation", { type: "ownership" })).toMatchObject([{ review: null }]);
  });

  it("replaces one in a single correction, also one that was itself put in the place of another", async () => {
    const { corrector, facts, put, all, id, idOf, contents } = await withDeal();
    const before = await contents();
    const replace = (replaces: string, type: string, roles: Record<string, string>, document = "a") =>
      corrector.addRelation({
        ...{ documentId: idOf(document), type, replaces },
        arguments: Object.entries(roles).map(([role, text]) => ({ role, text })),
      });
    await expect(replace(id, "acquisition", { buyer: "Nordkai" })).rejects.toThrow("needs 1 in the role acquired");
    expect(await contents()).toEqual(before);

    const swap = await replace(id, "acquisition", { buyer: "Nordkai", acquired: "Elco" });
    expect(await facts()).toEqual(["1× acquisition(buyer: Nordkai, acquired: Elco)"]);
    const [swapped] = await all("relation");
    expect(swapped.review).toBe("CORRECTED");
    const retype = await replace(swapped.id, "ownership", { owner: "Elco", owned: "Nordkai" });
    expect(await facts()).toEqual(["1× ownership(owner: Elco, owned: Nordkai)"]);
    await corrector.undo(retype.id);
    expect(await all("relation")).toEqual([swapped]);
    await corrector.undo(swap.id);
    expect(await contents()).toEqual(before);

    await put("b", DEAL);
    await expect(replace(id, "ownership", { owner: "Elco", owned: "Nordkai" }, "b")).rejects.toThrow(
      "no relation of this document",
    );
  });

  it.each<[string, object[], string]>([
    ["cost", [{ text: "$40 million" }], 'has no role "cost"'],
    ["buyer", [], "needs 1 in the role buyer"],
    ["price", [{ text: "$40 million" }, { text: "€45 million" }], "takes 1 in the role price"],
    ["price", [{ text: "$99 million" }], "does not have the words"],
    ["price", [{ text: ".*" }], "does not have the words"],
    ["price", [{}], "either a chainId or a text"],
    ["buyer", [{ text: "Nordkai" }], "twice"],
    ["seller", [{ text: "Sudkai" }], "Give its type"],
    ["seller", [{ chainId: "nonsense" }], "no chain of this document"],
  ])("refuses the %s %j", async (role, fillers, message) => {
    const { corrector, id, facts } = await withDeal();
    await expect(corrector.setRelationArgument(id, role, fillers)).rejects.toThrow(message);
    expect(await facts()).toEqual([BOUGHT]);
  });
});
