export const FIRST_NAMES = "Ana Boris Carla David Elena Frank Greta Hugo Irene Jonas Karen Louis Maria Nils Olga".split(
  " ",
);
export const SURNAMES =
  "Reis Lind Marsh Voss Okafor Tanaka Novak Silva Brandt Dubois Rossi Kaya Olsen Meyer Haddad Costa Quinn Weber Petrov Nunez".split(
    " ",
  );
export const TOWNS = "Porto Bergen Lyon Turin Leeds Ghent Graz Cork".split(" ");

/** Paragraphs full of other people and places, which crowd earlier chains out of memory. */
export function filler(paragraphs: number) {
  return Array.from({ length: paragraphs }, (_, k) => {
    const name = `${FIRST_NAMES[k % 15]} ${SURNAMES[5 + (k % 14)]}`;
    return `${name} teaches music in ${TOWNS[k % 8]}. The school there has a choir, and its pupils sing for their parents in the town hall.`;
  }).join("\n\n");
}
