import { useContext } from "preact/hooks";
import type { DocumentNameFragment, EntityType, Status } from "../api/operations.generated.js";
import { Session } from "../shell/session.js";

export const STATUSES: Readonly<Record<Status, string>> = {
  ASSERTED: "Asserted",
  PLANNED: "Planned",
  UNCERTAIN: "Uncertain",
  DENIED: "Denied",
};

/** `divorce_date` is "divorce date". */
export function plain(name: string): string {
  return name.replace(/[_-]/g, " ").toLowerCase();
}

export function capitalised(name: string): string {
  return plain(name).replace(/^./, (first) => first.toUpperCase());
}

export function entityTypeName(type: EntityType): string {
  return type === "GPE" ? "Country or city" : capitalised(type);
}

/** `Life.Be-Born` is "Be born". */
export function withoutFamily(type: string): string {
  return capitalised(type.slice(type.indexOf(".") + 1));
}

/** A Wikidata property's number says nothing, so it goes by its description. */
export function useTypeName(): (type: string) => string {
  const { relationTypes } = useContext(Session).ontology;
  return (type) => {
    const property = relationTypes.find(({ name, wikidata }) => wikidata && name === type);
    return property ? capitalised(property.description.replace(/^Wikidata: |\.$/g, "")) : withoutFamily(type);
  };
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** Only what is certain is 100%. */
export function percent(share: number): string {
  return `${share < 1 ? Math.min(99, Math.round(100 * share)) : 100}%`;
}

export function moment(iso: string): string {
  return new Date(iso).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** An id that is a hash of the text is no name, but its start tells two documents apart. */
export function documentName({ title, externalId }: DocumentNameFragment): string {
  return title || (/^[0-9a-f]{20,}$/.test(externalId) ? `Untitled (${externalId.slice(0, 6)})` : externalId);
}

/** A refusal of an upload names the URL parameter that mends it, which a user of this page never sees. */
export function withoutParameters(message: string): string {
  return message.replace(/ \(\?\w+=\)/g, "");
}
