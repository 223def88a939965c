import { _, ngettext } from "../../language/words";

/** The text of a file, also when an editor has saved it as UTF-16. */
export async function readTextFile(file: File, maxLength: number): Promise<string> {
  if (file.size > maxLength * 2) {
    throw new Error(
      ngettext(
        "Nothing was imported: that file is over the limit of {n} character.",
        "Nothing was imported: that file is over the limit of {n} characters.",
        maxLength,
      ),
    );
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(_("Nothing was imported: that file is not UTF-8 or UTF-16 text."));
  }
}
