const words = (all: string): ReadonlySet<string> => new Set(all.split(/\s+/));

export const LEGAL_SUFFIXES = words(`inc incorporated corp corporation co company ltd limited llc llp lp plc ag sa nv bv
  gmbh ab as asa aps oy oyj spa srl sarl sas se kg kgaa pty pte kk aktiengesellschaft aktiebolag sab cv ltda bhd sdn pvt jsc pjsc ojsc`);

/** Papers spell an organisation's name in their own country's way. */
export const AMERICAN_SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({ centre: "center", centres: "centers", defence: "defense", labour: "labor", programme: "program" }),
);

/** Before a surname alone, these leave it a bare surname. */
export const HONORIFICS =
  words(`mr mrs ms miss mx dr doctor prof professor president senator sen governor gov mayor judge
  justice general gen colonel col captain capt lieutenant lt sergeant sgt admiral rev reverend prime minister chancellor`);

/** These make a name with a single word: Queen Victoria, Lord Byron. */
export const RANKS = words("sir dame lord lady king queen prince princess emperor empress tsar pope saint st sheikh");

export const SURNAME_PARTICLES = words(
  "van von der den ter ten t de del della di da du la le lo bin ibn al el ben mac st",
);

/** A country has one body of each such name: the Senate, the Labour Party, the Ministry of Defence. */
export const NATIONAL_BODIES = words(`army assembly cabinet chamber congress corps department force forces government
  guard house legislature ministry navy parliament party senate treasury`);

/** A country has many of these, unless one of `NATIONAL_WORDS` goes with them. */
export const LOCAL_BODIES =
  words(`academy agency association authority bank board bureau church college commission committee
  company council court gallery hospital institute library museum office police railway school service society union university`);

export const NATIONAL_WORDS = words("central constitutional federal national supreme");

/** Each stands for its party, also in the plural. */
export const PARTY_WORDS = words(
  "communist conservative democrat democratic labor labour liberal republican socialist",
);

/** The other words of which the names of such bodies are made. */
export const BODY_WORDS =
  words(`affairs agriculture air armed city coast commerce commons county defence defense deputies
  education energy finance foreign green health high interior justice legislative marine representatives sciences social
  state town`);
