import type { Request, RequestHandler, Response } from "express";
import { FILE_FORMATS } from "../exports/tables/fileFormats.js";
import { findTable } from "../exports/tables/findTable.js";
import { tableFile } from "../exports/tables/tableFile.js";
import { filterFields, tableFilter } from "../exports/tables/tableFilter.js";
import { flatTables } from "../store/flat/flatTables.js";
import type { Table } from "../store/flat/table.js";
import type { Store } from "../store/store.js";
import { storedOntology } from "../store/storedPacks.js";
import { UserError } from "../text/userError.js";
import { clientGone } from "./clientGone.js";
import { refuse } from "./refuse.js";
import { streamResponse } from "./streamResponse.js";

/** Serves the list of flat tables, and each of them as a file. */
export function tablesHandler(storeOf: (response: Response) => Store, modelVersion: string): RequestHandler {
  return async (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD")
      return refuse(response.set("Allow", "GET, HEAD"), 405, "READ_ONLY", "Tables can only be read, with GET.");
    const parameters = new URLSearchParams(/\?.*/s.exec(request.url)?.[0]);
    const store = storeOf(response);
    const ontology = await storedOntology(store);
    const tables = flatTables(ontology);
    if (request.path === "/") return void response.json(listTables(tables, request, parameters));

    const [, name = "", extension = ""] = /^\/([^.]*)\.?(.*)$/s.exec(request.path) ?? [];
    const table = findTable(name, tables);
    const format = FILE_FORMATS.get(extension);
    if (!format) throw new UserError("NOT_FOUND", `Ask for ${name}.csv or ${name}.jsonl.`);
    const filter = tableFilter(table, parameters, modelVersion, ontology);
    const pieces = tableFile({ store, table, filter, signal: clientGone(response) }, format);
    await streamResponse(response, { fileName: `${name}.${extension}`, mediaType: format.mediaType, pieces });
  };
}

function listTables(all: readonly Table[], { baseUrl }: Request, parameters: URLSearchParams): object {
  if (parameters.size > 0) throw new UserError("INVALID_FILTER", "The list of tables takes no parameters.");
  const tables = all.map((table) => {
    const { name, description, columns, partOf } = table;
    const files = Object.fromEntries(
      [...FILE_FORMATS.keys()].map((format) => [format, `${baseUrl}/${name}.${format}`]),
    );
    if (partOf) return { name, description, ...files, partOf };
    return {
      ...{ name, description, ...files, key: columns[0]!.name },
      columns: columns.map(({ name, type }) => ({ name, type })),
      filters: filterFields(table).map(({ name }) => name),
    };
  });
  return { tables };
}
