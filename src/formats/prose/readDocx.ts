import JSZip from "jszip";
import mammoth from "mammoth";
import { UserError } from "../../text/userError.js";
import { LARGEST_DOCX_XML, LARGEST_UNZIPPED_DOCX, tooLarge } from "../limits.js";
import type { ReadDocument } from "../readItem.js";
import { proseOf } from "./proseOf.js";
import type { ParseRequest } from "./workerMessages.js";

// Both .doc files and encrypted .docx files are OLE containers.
const OLE_SIGNATURE = "d0cf11e0";
// As bytes: searching for a UTF-16 string can hang Node 20 on a buffer at an odd address.
const ENCRYPTED_PART = Buffer.from("EncryptedPackage", "utf16le");
const NOTE_BACK_LINK = / ?<a href="#(?:foot|end)note-ref-[^"]*">↑<\/a>/g;

export async function readDocx({ bytes, maxBytes = Infinity }: ParseRequest): Promise<ReadDocument> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (buffer.toString("hex", 0, 4) === OLE_SIGNATURE) {
    throw buffer.includes(ENCRYPTED_PART)
      ? new UserError("ENCRYPTED_FILE", "The document is encrypted. Save a copy without the password.")
      : new UserError("INVALID_FILE", "The file is in the older .doc format. Save it as .docx.");
  }
  await checkUnzippedSize(buffer, Math.min(LARGEST_UNZIPPED_DOCX, maxBytes));
  const { value } = await mammoth.convertToHtml(
    { buffer },
    {
      styleMap: ["p[style-name='Title'] => h1:fresh"],
      includeEmbeddedStyleMap: false,
      externalFileAccess: false,
      convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: "" })),
    },
  );
  // The title among a file's properties is often that of its template.
  const title = proseOf(/^<h1>[^]*?<\/h1>/.exec(value)?.[0] ?? "");
  return { text: proseOf(value.replace(NOTE_BACK_LINK, "")), title };
}

/** Counts what really comes out, since the sizes that a zip declares may be false. */
async function checkUnzippedSize(buffer: Buffer, limit: number): Promise<void> {
  const zip = await JSZip.loadAsync(buffer).catch(() => {
    throw new UserError("INVALID_FILE", "The file is cut short, or is not DOCX. Save it again as .docx.");
  });
  let [total, xml] = [0, 0];
  for (const part of Object.values(zip.files)) {
    await new Promise((resolve, reject) => {
      const stream = part.nodeStream().on("end", resolve).on("error", reject);
      stream.on("data", ({ length }: Buffer) => {
        total += length;
        if (/\.(?:xml|rels)$/i.test(part.name)) xml += length;
        if (total <= limit && xml <= LARGEST_DOCX_XML) return;
        stream.pause();
        reject(total > limit ? tooLarge(limit) : tooLarge(LARGEST_DOCX_XML, "The document's XML"));
      });
    });
  }
}
