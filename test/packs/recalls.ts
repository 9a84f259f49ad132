import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ontology } from "../../src/ontology/ontology.js";
import { parsePack } from "../../src/ontology/packs/parsePack.js";
import { temporaryFolder } from "../store/temporaryFolder.js";

const RECALLS = {
  format: 1,
  name: "recalls",
  description: "Product recalls.",
  events: [
    {
      name: "Product.Recall",
      description: "A product is recalled.",
      roles: [
        { name: "Company", types: ["ORGANIZATION"] },
        { name: "Product" },
        { name: "Cost", types: ["MONEY"] },
        { name: "Regulator", types: ["ORGANIZATION", "GPE"], participant: false },
      ],
      identity: { subject: "Product", recurs: "rare" },
    },
  ],
  relations: [
    {
      name: "recall",
      description: "A company recalls a product.",
      roles: [
        { name: "company", types: ["ORGANIZATION"] },
        { name: "product", many: true },
        { name: "cost", types: ["MONEY"] },
        { name: "date", types: ["TIME"] },
        { name: "place", types: ["GPE", "LOCATION", "FACILITY"], many: true },
      ],
      required: ["company"],
      distinguishedBy: ["product", "date"],
    },
  ],
  rules: [
    {
      event: "Product.Recall",
      relation: "recall",
      roles: { company: "Company", product: "Product", cost: "Cost", date: "Time", place: "Place" },
    },
  ],
};

/** The content of a pack.json, after `edit`. */
export function recalls(edit: (pack) => unknown = () => {}) {
  const pack = structuredClone(RECALLS);
  edit(pack);
  return pack;
}

/** A second pack, whose event has no dot in its name and leads to a built-in relation. */
export const BUYOUTS = {
  format: 1,
  name: "buyouts",
  events: [{ name: "Buyout", roles: [{ name: "Fund" }, { name: "Firm" }, { name: "Price", types: ["MONEY"] }] }],
  rules: [{ event: "Buyout", relation: "acquisition", roles: { buyer: "Fund", acquired: "Firm", price: "Price" } }],
};

export function ontologyOf(...packs: object[]) {
  return new Ontology(packs.map((pack) => parsePack(pack, "pack.json")));
}

export function packFolder(pack: object | string) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "pack.json"), typeof pack === "string" ? pack : JSON.stringify(pack, null, 2));
  return folder;
}
