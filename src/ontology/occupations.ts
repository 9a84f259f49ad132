/** The words of a job title that show its walk of life. Titles that any may have, such as "manager", show none. */
const WORDS = {
  sport: `athlete footballer player striker midfielder defender goalkeeper winger quarterback linebacker pitcher catcher
    baseman outfielder shortstop batsman bowler cricketer golfer boxer wrestler swimmer sprinter runner cyclist skier
    skater gymnast jockey rower coach referee umpire`,
  politics: `politician statesman senator congressman congresswoman legislator lawmaker mp mayor governor premier
    councillor councilman councilwoman diplomat ambassador`,
  law: "lawyer attorney barrister solicitor judge justice magistrate prosecutor jurist",
  forces: "soldier admiral colonel lieutenant sergeant corporal commander policeman detective constable sheriff",
  business: "businessman businesswoman entrepreneur executive ceo cfo banker investor industrialist trader accountant",
  medicine:
    "physician doctor surgeon nurse dentist cardiologist oncologist paediatrician pediatrician psychiatrist pharmacist midwife veterinarian",
  research: `scientist physicist chemist biologist mathematician astronomer geologist botanist zoologist economist
    historian linguist philosopher psychologist archaeologist professor lecturer researcher scholar engineer inventor`,
  teaching: "teacher schoolteacher headmaster headmistress headteacher tutor librarian",
  letters: "writer author novelist poet playwright essayist journalist reporter columnist editor critic correspondent",
  screen: "actor actress filmmaker screenwriter comedian presenter broadcaster dancer",
  music:
    "musician singer songwriter composer guitarist pianist violinist cellist drummer bassist rapper vocalist conductor soprano tenor",
  art: "painter sculptor illustrator cartoonist photographer architect",
  religion: "priest bishop archbishop cardinal pastor rabbi imam monk nun preacher missionary vicar theologian",
  trades: "farmer fisherman carpenter plumber electrician mechanic baker butcher chef miner builder",
} as const;

export type Occupation = keyof typeof WORDS;

export const OCCUPATIONS: ReadonlyMap<string, Occupation> = new Map(
  Object.entries(WORDS).flatMap(([walk, words]) => words.split(/\s+/).map((word) => [word, walk as Occupation])),
);

/** Walks of life of which one person often has several. */
export const KINDRED_OCCUPATIONS: readonly (readonly Occupation[])[] = [
  ["politics", "law", "forces", "business", "letters"],
  ["research", "letters", "teaching", "religion", "politics"],
  ["research", "medicine"],
  ["research", "business"],
  ["letters", "screen", "music", "art"],
];
