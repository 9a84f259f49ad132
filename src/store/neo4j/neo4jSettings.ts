import { UserError } from "../../text/userError.js";

export interface Neo4jSettings {
  readonly uri: string;
  readonly username: string;
  /** Absent where Neo4j runs without authentication. */
  readonly password?: string | undefined;
  /** Absent for the user's home database. */
  readonly database?: string | undefined;
}

/** Null where `NEO4J_URI` is unset or empty. The errors never repeat the URI, which may hold a password. */
export function neo4jSettings(environment: NodeJS.ProcessEnv): Neo4jSettings | null {
  const uri = environment.NEO4J_URI;
  if (!uri) return null;
  if (uri.includes("@")) {
    throw new UserError("BAD_SETTING", "NEO4J_URI must hold no credentials: use NEO4J_USERNAME and NEO4J_PASSWORD.");
  }
  if (!/^(neo4j|bolt)(\+ssc|\+s)?:\/\/[^/]/.test(uri) || !URL.canParse(uri)) {
    throw new UserError("BAD_SETTING", "NEO4J_URI must look like bolt://localhost:7687 or neo4j+s://example.com.");
  }
  return {
    uri,
    username: environment.NEO4J_USERNAME || environment.NEO4J_USER || "neo4j",
    password: environment.NEO4J_PASSWORD || undefined,
    database: environment.NEO4J_DATABASE || undefined,
  };
}
