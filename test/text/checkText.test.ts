import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkText, MAX_CHARACTERS } from "../../src/text/checkText.js";
import { UserError } from "../../src/text/userError.js";

function refusal(text: string): UserError | null {
  try {
    checkText(text);
    return null;
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

const ENGLISH = "The harbour board met on Friday and agreed to sell the old crane to a firm from Bergen. ";
const GERMAN = "Der Hafenrat tagte am Freitag und beschloss, den alten Kran an eine Firma aus Bergen zu verkaufen. ";

describe("an empty text", () => {
  it.each(["", " \r\n\t", "\ufeff", "\u200b\u200d\u2060", "\0\u001b", "\u00a0\u3000\u00ad\ufe0f"])(
    "%j is refused",
    (text) => {
      expect(refusal(text)).toMatchObject({ code: "EMPTY_TEXT", field: "text" });
    },
  );
});

describe("the limit on length", () => {
  it("counts code points", () => {
    expect(refusal("🙂".repeat(MAX_CHARACTERS))).toBeNull();
  });

  it("gives the size, the limit and the remedy", () => {
    const error = refusal("🙂".repeat(MAX_CHARACTERS + 1));
    expect(error).toMatchObject({ code: "TEXT_TOO_LONG", field: "text" });
    expect(error?.message).toMatch(/1,000,001 characters.*1,000,000.*Split/);
  });
});

describe("text that is not English", () => {
  it.each([
    ["German", "Die Werft gehört seit März einem Investor aus Oslo."],
    ["German", "Nach dem Brand musste die Schule für drei Wochen schließen. Verletzt wurde niemand."],
    ["German", "„Wir verkaufen nicht“, sagte die Chefin am Dienstag in Kiel."],
    ["German", "DER BÜRGERMEISTER IST AM FREITAG NACH LANGEM STREIT ZURÜCKGETRETEN."],
    ["French", "Le chantier naval appartient depuis mars à un investisseur norvégien."],
    ["French", "Elle dirige une petite banque et vit avec ses deux enfants."],
    ["Spanish", "El astillero pertenece desde marzo a un inversor noruego."],
    ["Spanish", "Los vecinos denunciaron al alcalde por la venta del terreno."],
    ["Dutch", "De werf is sinds maart in handen van een Noorse investeerder."],
    ["Dutch", "Zij werkte tien jaar bij een bank en verhuisde daarna naar Gent."],
    ["Italian", "Il sindaco si è dimesso venerdì dopo una lunga polemica."],
    ["Portuguese", "O estaleiro pertence desde março a um investidor norueguês."],
    ["Swedish", "Varvet ägs sedan i mars av en norsk investerare."],
    ["Polish", "Stocznia od marca należy do norweskiego inwestora."],
    ["Turkish", "Belediye başkanı uzun bir tartışmanın ardından istifa etti."],
    ["Finnish", "Telakka on ollut maaliskuusta lähtien norjalaisen sijoittajan omistuksessa."],
    ["Russian", "Мэр города ушёл в отставку после долгого спора с депутатами."],
    ["Greek", "Ο δήμαρχος παραιτήθηκε την Παρασκευή."],
    ["Arabic", "استقال رئيس البلدية يوم الجمعة بعد خلاف طويل."],
    ["Hindi", "लंबे विवाद के बाद शहर के महापौर ने शुक्रवार को इस्तीफ़ा दे दिया।"],
    ["Chinese", "市长在长期争论之后于星期五辞职。"],
    ["Japanese", "市長は長い論争の末、金曜日に辞任した。"],
    ["Korean", "시장은 오랜 논란 끝에 금요일에 사임했다."],
  ])("is named as %s: %s", (language, text) => {
    const error = refusal(text);
    expect(error).toMatchObject({ code: "NOT_ENGLISH", field: "text" });
    expect(error?.message).toContain(`in ${language}, and the model reads only English`);
  });

  it("is refused without a name in a script that the detector lacks", () => {
    expect(refusal("ᏣᎳᎩ ᎦᏬᏂᎯᏍᏗ ᎠᏂᏴᏫᏯ ᎤᏂᏬᏂᎯᏍᏗ ᎨᏒᎢ ᎠᎴ ᎪᏪᎳ.")?.message).toMatch(/^The text is not in English/);
  });

  it("is refused behind an English opening, and when hard-wrapped", () => {
    expect(refusal(ENGLISH.repeat(5) + GERMAN.repeat(5000))?.code).toBe("NOT_ENGLISH");
    expect(refusal(GERMAN.repeat(5).replace(/(.{40,}?) /g, "$1\r\n"))?.code).toBe("NOT_ENGLISH");
  });
});

describe("text that is accepted", () => {
  it.each([
    "Hi",
    "Ana Reis left Elco.",
    "Dozens die in Lagos ferry fire",
    "Nordkai buys Elco for $40m",
    "Pundit dies in van crash.",
    "Jürgen Müller-Lüdenscheidt married María José de la Peña in São João del-Rei.",
    "Nguyễn Văn An met Łukasz Żółkiewski, François d'Aubigné, Søren Kjærgaard.",
    "Ivan Orlov (Russian: Иван Петрович Орлов) is a chemist.",
    `Weber replied: "${GERMAN.repeat(8)}"`,
    "She said « nous ne vendrons jamais le chantier à un investisseur étranger ».",
    "SHIPYARD OWNER SELLS OLD CRANE, BLAMES WEAK DEMAND FOR NEW VESSELS.",
    "See https://example.org/de/nachrichten/der-hafenrat-tagte-am-freitag-und-beschloss 🎉🎉",
    "Ship-\nyard own-\ners sold sev-\neral cranes dur-\ning nego-\ntiations last win-\nter.",
    ENGLISH.replaceAll(" ", "\n"),
    "2019\t1,204\t33.2%\n2020\t1,377\t35.0%\n".repeat(200),
    GERMAN.repeat(5) + ENGLISH.repeat(5000),
    (GERMAN.repeat(10) + ENGLISH.repeat(10)).repeat(50),
  ])("case %#", (text) => {
    expect(refusal(text)).toBeNull();
  });

  const ORIGINS = {
    Dutch: ["Jan van der Berg", "Anouk de Vries", "Pieter ten Hove", "Saskia van den Heuvel"],
    Spanish: ["María de los Ángeles Ruiz", "José Ortega y Peña", "Íñigo de la Cruz"],
    Russian: ["Иван Петрович Орлов", "Анна Смирнова", "Олег Кузнецов"],
    Arabic: ["محمد بن عبد الله", "ليلى حداد", "يوسف الخطيب"],
    Chinese: ["王小明", "李华", "欧阳志强"],
  };
  it.each(Object.entries(ORIGINS))("300 %s names", (_, pool) => {
    const names = Array.from({ length: 300 }, (_, index) => pool[index % pool.length]);
    for (const separator of ["\n", ", ", "; ", " "]) {
      expect(refusal(names.join(separator))).toBeNull();
      expect(refusal(names.join(separator).toUpperCase())).toBeNull();
    }
  });

  it("throws nothing but a UserError, whatever the text", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary", size: "medium" }), (text) => void refusal(text)),
      { seed: 1 },
    );
  });
});
