/** A currency's ISO 4217 code, or null for a word that several currencies share. */
type Code = string | null;

export interface Currency {
  readonly code: Code;
  /** The power of ten of a unit: -2 for cents. */
  readonly exponent: number;
  /** Where the code is only the usual reading ("$", "pounds"), the codes that another marker may put in its place. */
  readonly assumed?: RegExp;
}

const ISO_CODES = new Set(Intl.supportedValuesOf("currency"));

const ASSUMED = table({ USD: "$|dollar|buck", GBP: "£|pound" });
const DOLLAR_SIGN_CODES = /D$|^(?:ARS|BRL|CLP|COP|MXN)$/;
const POUND_CODES = /P$|^SDG$/;
const SUBUNITS = table({ USD: "us cent", GBP: "p|pence|penny|pennies", EUR: "eurocent|euro cent" });
const SHARED = new Set(
  `¥|rs|₨|kr|fr|peso|rupee|franc|krone|kroner|krona|kronor|kronur|crown|dinar|dirham|riyal|rial|shilling|lira|lire|mark|
  reichsmark|guilder|florin|escudo|guinea|ducat|livre|koruna|lei|leu|manat|kwacha|bolivar`.split(/\|\s*/),
);

/** Signs and words that name one currency. */
const SETTLED = table({
  AUD: "a$|au$|aus$|$a|$au",
  BDT: "taka|tk",
  BRL: "r$|real|reais",
  CAD: "c$|ca$|can$|cdn$|$c|$can",
  CNY: "yuan|renminbi|rmb|cn¥",
  DEM: "dm|deutschmark|deutsche mark",
  ESP: "peseta",
  ETB: "birr",
  EUR: "€|euro",
  GBP: "sterling|stg|quid|gb£|uk£",
  GHS: "cedi|gh₵",
  HKD: "hk$|$hk",
  HUF: "forint",
  IDR: "rp|rupiah",
  ILS: "₪|shekel|nis",
  INR: "₹",
  JPY: "yen|jp¥",
  KES: "ksh",
  KRW: "₩|won",
  KZT: "₸|tenge",
  MXN: "mx$|mex$",
  MYR: "rm|ringgit",
  NGN: "₦|naira",
  NZD: "nz$|$nz",
  PEN: "sol|soles",
  PHP: "₱",
  PLN: "zł|zloty|złoty|zlotych",
  RUB: "₽|rouble|ruble",
  SGD: "s$|sg$",
  THB: "฿|baht",
  TRY: "₺",
  TWD: "nt$",
  UAH: "₴|hryvnia",
  USD: "us$|$us",
  VND: "₫|dong",
  ZAR: "r|rand",
});

/** Words that name a country, with its currency and the unit they must stand beside. */
const NATIONAL = new Map(
  Object.entries({
    dollar:
      "us USD,american USD,united states USD,australian AUD,canadian CAD,new zealand NZD,nz NZD,hong kong HKD,hk HKD,singapore SGD,singaporean SGD,taiwan TWD,new taiwan TWD,jamaican JMD,fijian FJD",
    pound: "british GBP,uk GBP,egyptian EGP,lebanese LBP,syrian SYP,sudanese SDG,irish IEP",
    franc: "swiss CHF,french FRF,belgian BEF,rwandan RWF",
    peso: "mexican MXN,argentine ARS,argentinian ARS,chilean CLP,colombian COP,philippine PHP,cuban CUP",
    rupee: "indian INR,pakistani PKR,sri lankan LKR,nepalese NPR,nepali NPR",
    "krone|kroner|krona|kronor|kronur|crown|koruna": "swedish SEK,norwegian NOK,danish DKK,icelandic ISK,czech CZK",
    dinar: "kuwaiti KWD,iraqi IQD,jordanian JOD,bahraini BHD,algerian DZD,tunisian TND,libyan LYD,serbian RSD",
    dirham: "uae AED,emirati AED,moroccan MAD",
    "riyal|rial": "saudi SAR,qatari QAR,iranian IRR,omani OMR,yemeni YER",
    shilling: "kenyan KES,ugandan UGX,tanzanian TZS",
    "lira|lire": "turkish TRY,italian ITL",
    mark: "german DEM",
    guilder: "dutch NLG",
    "rouble|ruble": "russian RUB,belarusian BYN",
    won: "korean KRW,south korean KRW,north korean KPW",
    yen: "japanese JPY",
    "yuan|renminbi": "chinese CNY",
    rand: "south african ZAR",
    "real|reais": "brazilian BRL",
    zloty: "polish PLN",
    baht: "thai THB",
    naira: "nigerian NGN",
    ringgit: "malaysian MYR",
    rupiah: "indonesian IDR",
    forint: "hungarian HUF",
    shekel: "israeli ILS,new israeli ILS",
  }).flatMap(([units, countries]) =>
    units
      .split("|")
      .flatMap((unit) => countries.split(",").map((entry) => [`${entry.slice(0, -4)} ${unit}`, entry.slice(-3)])),
  ),
);

/** Words that settle a dollar sign from a little way off: "$5 million (Canadian)". */
const DOLLAR_COUNTRIES = table({
  USD: "us",
  CAD: "ca|can|cdn|canadian",
  AUD: "au|aus|australian",
  NZD: "nz",
  HKD: "hk",
});

/** The currency that a lower-case sign, code or name stands for, if it is one. */
export function currencyOf(marker: string): Currency | null {
  const known = lookUp(marker) ?? lookUp(marker.replace(/s$/, ""));
  if (known) return known;
  // "USD$" and "STG£" are settled by their letters, and "T$" is some dollar other than the usual one.
  const letters = /^([a-z]{1,3})\p{Sc}$/u.exec(marker)?.[1];
  return letters === undefined ? null : (lookUp(letters.length === 3 ? letters : "") ?? { code: null, exponent: 0 });
}

function lookUp(marker: string): Currency | null {
  const assumed = ASSUMED.get(marker);
  if (assumed) return { code: assumed, exponent: 0, assumed: assumed === "USD" ? DOLLAR_SIGN_CODES : POUND_CODES };
  const subunit = SUBUNITS.get(marker);
  if (subunit) return { code: subunit, exponent: -2 };
  if (marker === "cent" || marker === "¢") return { code: null, exponent: -2 };
  if (SHARED.has(marker)) return { code: null, exponent: 0 };
  const iso = marker.toUpperCase();
  const code =
    SETTLED.get(marker.replace(/ (?=[$£¥])/, "")) ??
    NATIONAL.get(marker) ??
    DOLLAR_COUNTRIES.get(marker) ??
    (ISO_CODES.has(iso) ? iso : undefined);
  return code ? { code, exponent: 0 } : null;
}

function table(markers: Record<string, string>): ReadonlyMap<string, string> {
  return new Map(Object.entries(markers).flatMap(([code, list]) => list.split("|").map((marker) => [marker, code])));
}
