import { GENERAL_TABLES } from "./generalTables.js";
import type { Table } from "./table.js";
import { WIDE_TABLES } from "./wideTables.js";

/** The tables that BI tools see: as files, through OData, and as SQLite's views. */
export const FLAT_TABLES: readonly Table[] = [...GENERAL_TABLES, ...WIDE_TABLES];
