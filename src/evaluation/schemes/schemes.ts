import { core } from "./core.js";
import { ecbplus } from "./ecbplus.js";
import { gap } from "./gap.js";
import { heads } from "./heads.js";
import { knowledgenet } from "./knowledgenet.js";
import { redocred } from "./redocred.js";
import { wikievents } from "./wikievents.js";

export const SCHEMES = { core, heads, gap, knowledgenet, redocred, wikievents, ecbplus };

export type SchemeName = keyof typeof SCHEMES;
