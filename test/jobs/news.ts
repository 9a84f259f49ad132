const FIRMS = ["Elco", "Nordkai", "Brisk Marine", "Kelvara", "Sudkai Holdings", "Tidewell", "Corvane"];
const PEOPLE = ["Ana Reis", "Mara Lind", "Tomas Okafor", "Ingrid Halvorsen", "Peter Voss"];

/** Short reports that keep naming the same few firms and people, so that their writers contend for the same entities. */
export function news(count: number): { externalId: string; text: string }[] {
  return Array.from({ length: count }, (_, k) => {
    const [buyer, bought] = [FIRMS[k % 7], FIRMS[(k + 1 + (k % 3)) % 7]];
    return {
      externalId: `report-${k}`,
      text: `${buyer} bought ${bought} for $${k + 1} million. ${PEOPLE[k % 5]} founded the buyer.`,
    };
  });
}
