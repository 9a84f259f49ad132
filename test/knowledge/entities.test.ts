import { describe, expect, it } from "vitest";
import { type Story, testCollection } from "./testCollection.js";

const born = (name: string, year: number): Story => [`[${name}|P1] was born in [${year}|T2].`, "R born_on P1 T2"];
const works = (name: string, title: string, firm = "Elco"): Story => [
  `[${name}|P1] is a [${title}|J2] at [${firm}|O3].`,
  "R position P1 J2",
  "R employer P1 O3",
];
const town = (name: string, region: string): Story => [
  `It rained in [${name}|G1], [${region}|G2].`,
  "R located_in G1 G2",
];
const people = { type: "PERSON" };

describe("one entity", () => {
  it.each([
    ["case and accents", "P", ["Zoë Bjørnsen", "ZOE BJORNSEN", "Dr. Zoë Bjørnsen", "Zoë K. Bjørnsen"], "Zoë Bjørnsen"],
    [
      "legal suffixes",
      "O",
      ["Nordkai", "Nordkai AS", "NORDKAI Inc.", "the Nordkai Company, Ltd.", "Nordkai"],
      "Nordkai",
    ],
    ["digraphs", "P", ["Juergen Foerster", "Jürgen Förster", "Jurgen Forster"], "Jürgen Förster"],
    ["foreign legal forms", "O", ["Elco S.A.B. de C.V.", "Elco", "Elco Sdn Bhd", "Elco"], "Elco"],
    ["spelling", "O", ["Port Labour Organisation", "Port Labor Organization"], "Port Labour Organisation"],
    ["country before it", "O", ["U.S. Tide Survey Unit", "Tide Survey Unit", "TSU"], "U.S. Tide Survey Unit"],
    ["punctuation", "O", ["Hart & Lowe", "Hart and Lowe", "Hart-Lowe", "Hart & Lowe"], "Hart & Lowe"],
    ["datelines", "G", ["TURKU", "TURKU", "Turku"], "Turku"],
    ["country adjectives", "G", ["Dutch", "the Netherlands"], "Netherlands"],
    ["a country's other names", "G", ["U.S.", "American", "USA"], "United States"],
    [
      "a national body's wording",
      "O",
      ["Norwegian Defense Ministry", "Ministry of Defence of Norway"],
      "Ministry of Defence of Norway",
    ],
  ])("is found whatever the %s", async (_, type, names, name) => {
    const { tell, entities } = await testCollection();
    await tell(...names.map((one) => `We heard of [${one}|${type}1] today.`));
    expect(await entities()).toEqual([`${name}: ${names.map((_, k) => k + 1).join(" ")}`]);
  });

  it("takes in the earlier uses of an alias, and gives them back when the document that said so is deleted", async () => {
    const { tell, entities, archive, idOf, entity, all } = await testCollection();
    await tell(
      "[Blue Keel|O1] is hiring.",
      "[Kelvara Marine|O1] is growing.",
      "[Kelvara Marine|O1], formerly known as [Blue Keel|O1], won.",
    );
    expect(await entities()).toEqual(["Kelvara Marine: 1 2 3"]);
    expect(await entity("Kelvara Marine")).toMatchObject({ aliases: ["Blue Keel"], mentionCount: 4, documentCount: 3 });
    expect(await all("entity", { prefix: "blu KE" })).toHaveLength(1);

    await archive.delete(idOf("3"));
    expect(await entities()).toEqual(["Blue Keel: 1", "Kelvara Marine: 2"]);
    expect(await entity("Kelvara Marine")).toMatchObject({ aliases: [], mentionCount: 1 });
  });

  it.each([
    ["[Kelvara|O1], formerly [Blue Keel|O2], won.", 1],
    ["🚢 [Blue Keel|O1] changed its name to [Kelvara|O2].", 1],
    ["[Blue Keel|O1] was renamed [Kelvara|O2].", 1],
    ["[Blue Keel|O1] was renamed [Kelvara|O1].", 1],
    ["[Blue Keel|O1] called [Kelvara|O2].", 2],
    ["The owner of [Kelvara|O1], formerly [Blue Keel|O2], won.", 2],
  ])("follows only a stated change of name: %s", async (story, count) => {
    const { tell, all } = await testCollection();
    await tell("[Blue Keel|O1] is hiring.", "[Kelvara|O1] is growing.", story);
    expect(await all("entity")).toHaveLength(count);
  });

  it("is the national body of the country whose documents spell its acronym out", async () => {
    const { tell, entities } = await testCollection();
    const ministry = (country: string): string => `In [${country}|G2], the [Ministry of Defence|O1] ([MOD|O1]) met.`;
    await tell("[MOD|O1] met.", "The [Danish Ministry of Defence|O1] met.", ministry("Norway"));
    const type = "ORGANIZATION";
    expect(await entities({ type })).toEqual(["Danish Ministry of Defence: 2", "Ministry of Defence: 1 3"]);
    await tell(ministry("Denmark"));
    expect(await entities({ type })).toEqual(["Danish Ministry of Defence: 2 4", "MOD: 1", "Ministry of Defence: 3"]);
  });

  it("has an acronym until a second name has it too", async () => {
    const { tell, entities } = await testCollection();
    await tell("[NPA|O1] met.", "The [Nordic Port Alliance|O1] met.");
    expect(await entities()).toEqual(["Nordic Port Alliance: 1 2"]);
    await tell("The [New Poets Association|O1] met.");
    expect(await entities()).toEqual(["NPA: 1", "New Poets Association: 3", "Nordic Port Alliance: 2"]);
    await tell("The [Nordic Port Alliance|O1] ([NPA|O1]) met again.");
    expect(await entities()).toEqual(["New Poets Association: 3", "Nordic Port Alliance: 1 2 4"]);
  });
});

describe("two entities", () => {
  it.each<[string, Story, Story]>([
    ["years of birth", born("Ana Reis", 1950), born("Ana Reis", 1990)],
    ["walks of life", works("Ana Reis", "surgeon", "Brisk Clinic"), works("Ana Reis", "goalkeeper", "Porto Rovers")],
    ["middle names", ["[Ana M. Reis|P1] spoke."], ["[Ana Luisa Reis|P1] spoke."]],
    ["generations", ["[Bo Lind Jr.|P1] spoke."], ["[Bo Lind, Sr.|P1] spoke."]],
    ["titles", ["Mr. [Kim Lind|P1] spoke."], ["[Mrs Kim Lind|P1] spoke."]],
    ["pronouns", ["[Kim Lind|P1] said [he|p1] would."], ["[Kim Lind|P1] said [she|p1] would."]],
  ])("are made of namesakes with other %s", async (_, first, second) => {
    const { tell, all } = await testCollection();
    await tell(first, second, first);
    expect((await all("entity", people)).map(({ documentCount }) => documentCount).sort()).toEqual([1, 2]);
  });

  it("are not made of one person with a new employer, or a new trade at the old one", async () => {
    const { tell, entities } = await testCollection();
    await tell(works("Ana Reis", "nurse"), works("Ana Reis", "nurse", "Brisk"), works("Ana Reis", "lawyer"));
    expect(await entities(people)).toEqual(["Ana Reis: 1 2 3"]);
  });

  it("leave a mention that fits both apart, until one is clearly the usual", async () => {
    const { tell, entities } = await testCollection();
    await tell(born("Ana Reis", 1950), "[Ana Reis|P1] spoke.", born("Ana Reis", 1990));
    expect(await entities()).toEqual(["Ana Reis: 1", "Ana Reis: 2", "Ana Reis: 3"]);
    await tell(born("Ana Reis", 1990));
    expect(await entities()).toEqual(["Ana Reis: 1", "Ana Reis: 2 3 4"]);
  });

  it("are made of towns in other regions, of one name's types, and of numbered things", async () => {
    const { tell, entities } = await testCollection();
    await tell(
      town("Lisbon", "Portugal"),
      town("Lisbon", "Ohio"),
      town("Lisbon", "Portugal"),
      "We saw [Lisbon|G1].",
      "[Lisbon|O1] won the cup.",
    );
    await tell("They played [Kelvara II|X1], the sequel to [Kelvara|X1].", "[Kelvara|X1] sold well.");
    expect(await entities({ name: "lisbon" })).toEqual(["Lisbon: 1 3 4", "Lisbon: 2", "Lisbon: 5"]);
    expect(await entities({ name: "kelvara" })).toEqual(["Kelvara II: 6", "Kelvara: 7"]);
  });

  it("are made of a couple with one surname, and of two countries' bodies of one name", async () => {
    const { tell, entities } = await testCollection();
    await tell("Mr [Lind|P1] met Mrs [Lind|P2].", "The [US Tide Survey|O1] met.", "The [UK Tide Survey|O1] met.");
    expect(await entities()).toEqual(["Lind: 1", "Lind: 1", "UK Tide Survey: 3", "US Tide Survey: 2"]);
  });

  it("are made of a country's body and one that any country may have", async () => {
    const { tell, all } = await testCollection();
    await tell("The [U.S. District Court|O1] ruled.", "The [District Court|O1] ruled.");
    expect(await all("entity")).toHaveLength(2);
  });

  it("are made of one name in two collections", async () => {
    const [ours, theirs] = [await testCollection(), await testCollection()];
    for (const { tell } of [ours, theirs]) await tell("[Ana Reis|P1] spoke.");
    expect((await ours.entity("Ana Reis")).id).not.toBe((await theirs.entity("Ana Reis")).id);
  });
});

describe("what never links by itself", () => {
  it("is a bare surname, a description, or the name of a body that every town has", async () => {
    const { tell, entities } = await testCollection();
    const bare = "[Mr Reis|P1] told [the company|o2], the [City Council|O3] and [van Dalen|P4].";
    await tell("[Tomas Reis|P1] spoke, and [Reis|P1] left.", bare, bare);
    expect(await entities()).toEqual([
      "City Council: 2",
      "City Council: 3",
      "Mr Reis: 2",
      "Mr Reis: 3",
      "Tomas Reis: 1",
      "van Dalen: 2",
      "van Dalen: 3",
    ]);
  });

  it("links through the organisation that it shares with one full name", async () => {
    const { tell, entities } = await testCollection();
    await tell(works("Reis", "director"), works("Ana Reis", "director"), works("Reis", "director", "Brisk"));
    expect(await entities(people)).toEqual(["Ana Reis: 1 2", "Reis: 3"]);
  });
});
