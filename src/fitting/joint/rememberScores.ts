import { createHash } from "node:crypto";
import type { Graphs } from "../../model/model.js";
import type { States } from "../../model/scores.js";
import { memory } from "./memory.js";

/** A model that runs each graph once for each input, so that many decoders can read one text for the price of one. */
export function rememberScores(model: Graphs): Graphs {
  const { version, tokenizer, labels, windowsAtOnce } = model;
  const [encode, spot, link] = [memory<Graphs["encode"]>(), memory<Graphs["spot"]>(), memory<Graphs["link"]>()];
  return {
    version,
    tokenizer,
    labels,
    windowsAtOnce,
    encode: (ids, shapes) => encode(JSON.stringify([ids, shapes]), () => model.encode(ids, shapes)),
    spot: (scheme, states) => spot(scheme + digest(states), () => model.spot(scheme, states)),
    link: (scheme, input) =>
      link(JSON.stringify([scheme, digest(input.states), input.spans, input.kinds, input.matches.join("")]), () =>
        model.link(scheme, input),
      ),
  };
}

function digest({ data }: States): string {
  return createHash("sha1").update(data).digest("base64");
}
