import { Ctx, Query, Resolver } from "type-graphql";
import { ENTITY_TYPES } from "../../ontology/entityTypes.js";
import { EVENT_TYPES } from "../../ontology/eventTypes.js";
import { RELATION_TYPES } from "../../ontology/relationTypes.js";
import { MAX_CHARACTERS } from "../../text/checkText.js";
import type { Context } from "../context.js";
import { Ontology } from "../types/ontology.js";
import { Server } from "../types/server.js";

@Resolver()
export class AboutResolver {
  @Query(() => Ontology, { description: "The types of entities, events and relations, with their roles." })
  ontology(): Ontology {
    return {
      entityTypes: Object.entries(ENTITY_TYPES).map(([name, description]) => ({ name, description })),
      eventTypes: EVENT_TYPES.map((type) => ({ ...type, roles: type.roles.map(({ name }) => name) })),
      relationTypes: RELATION_TYPES.map(({ name, description, roles, required, anyRequired, wikidata }) => ({
        name,
        description,
        anyRequired: anyRequired ?? false,
        wikidata: wikidata ?? null,
        roles: roles.map(({ name, types, many = false }) => ({
          name,
          types,
          required: required.includes(name),
          many: many || required.indexOf(name) !== required.lastIndexOf(name),
        })),
      })),
    };
  }

  @Query(() => Server, { description: "The model, device and store in use." })
  server(@Ctx() { knowledge: { model, store } }: Context): Server {
    const device = model.device.toUpperCase();
    return { modelVersion: model.version, device, store: store.description, maxCharacters: MAX_CHARACTERS };
  }
}
