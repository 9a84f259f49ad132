import { Ctx, Query, Resolver } from "type-graphql";
import { ENTITY_TYPES } from "../../ontology/entityTypes.js";
import { ontologyOf, storedPacks } from "../../store/storedPacks.js";
import { MAX_CHARACTERS } from "../../text/checkText.js";
import type { Context } from "../context.js";
import { type EventType, Ontology } from "../types/ontology.js";
import { Server } from "../types/server.js";

@Resolver()
export class AboutResolver {
  @Query(() => Ontology, { description: "The types of entities, events and relations, with their roles." })
  async ontology(@Ctx() { knowledge }: Context): Promise<Ontology> {
    const packs = await storedPacks(knowledge.store);
    const { eventTypes, relationTypes } = ontologyOf(packs);
    const origin = ({
      pack,
      retired = false,
    }: {
      pack?: string;
      retired?: boolean;
    }): Pick<EventType, "pack" | "retired"> => ({ pack: pack ?? null, retired });
    return {
      packs: packs
        .filter(({ inForce }) => inForce)
        .map(({ definition: { name, description }, version }) => ({ name, description, version })),
      entityTypes: Object.entries(ENTITY_TYPES).map(([name, description]) => ({ name, description })),
      eventTypes: [...eventTypes.values()].map((type) => ({
        ...type,
        ...origin(type),
        roles: type.roles.map(({ name }) => name),
      })),
      relationTypes: [...relationTypes.values()].map(
        ({ name, description, roles, required, anyRequired, wikidata, ...type }) => ({
          ...origin(type),
          name,
          description,
          anyRequired: anyRequired ?? false,
          wikidata: wikidata ?? null,
          roles: roles.map(({ name, types, many = false, retired = false }) => ({
            name,
            types,
            retired,
            required: required.includes(name),
            many: many || required.indexOf(name) !== required.lastIndexOf(name),
          })),
        }),
      ),
    };
  }

  @Query(() => Server, { description: "The model, device and store in use." })
  server(@Ctx() { knowledge: { model, store } }: Context): Server {
    const device = model.device.toUpperCase();
    return { modelVersion: model.version, device, store: store.description, maxCharacters: MAX_CHARACTERS };
  }
}
