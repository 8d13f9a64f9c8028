// From a file as someone saved it (an archive, a mail, a web page, a quotation) to the plain text of
// its diffs.

import { gunzipSync } from "node:zlib";
import {
  type Bytes,
  fromArray,
  fromText,
  toArray,
  toText,
  withoutByteOrderMark,
} from "../../../../support/bytes.ts";
import { MAX_FILE_BYTES } from "../../../../support/limits.ts";

/** The start of a diff. The group is what a reply or a code block has put before each line. */
const DIFF = /^([> \t]*)(?:diff +--git |--- .*\r?\n\1\+\+\+ .*\r?\n\1@@ -\d)/gm;
const WEB_PAGE =
  /^\s*(<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(!doctype html|html|head|meta|title|body|pre|div|table)\b/i;
const LINE_BREAK = /(?:<br\b[^<>]*>|<\/(?:div|tr|p|li)>)(?:\r?\n)?|<\/?pre\b[^<>]*>/gi;
const MAIL_START = /^(?=From \S+ .*\d\d:\d\d.*\r?\n[\w-]+:)/m;

/** A line that is no part of a mail's headers. */
const NO_HEADER = /(?<=^|\n)(?!From |[\w-]+:|[ \t]+\S)[^\n]*\n/g;

/** A header which says that the body of a mail is not plain text as it stands. */
const ENCODED =
  /^Content-(Transfer-Encoding: *(quoted-printable|base64)|Type: *(multipart|text\/html|.*format="?flowed))|^[ \t]+format="?flowed/im;
// deno-lint-ignore no-control-regex
const COLOUR = /\x1B\[[\d;]*m/g;

/** How many wrappings are undone, such as those of a compressed patch in a forwarded mail. */
const MAX_LAYERS = 4;

/** A line that may stand above a test's first RUN line. */
const TEST_HEADER = /^[ \t]*([;#/*!%]|[A-Z_-]+:|\r?$)/;

/** The text of a patch, or undefined if the file is none. A test may hold a diff as its input. */
export async function patchIn(saved: Bytes): Promise<Bytes | undefined> {
  if (opensWithRunLine(withoutByteOrderMark(saved))) return undefined;
  return unquoted(await unwrapped(saved, MAX_LAYERS));
}

async function unwrapped(saved: Bytes, layers: number): Promise<Bytes> {
  if (layers === 0) return saved;
  const inner = (text: Bytes): Promise<Bytes> => unwrapped(text, layers - 1);
  const contents = gunzipped(saved);
  if (contents !== undefined) return await inner(contents);
  const text = withoutByteOrderMark(saved);
  if (WEB_PAGE.test(text)) return await textOfPage(text);
  const mails = await Promise.all(text.split(MAIL_START).map((mail) => decodedMail(mail, inner)));
  return mails.join("");
}

/** Mailing lists serve their archives compressed. Undefined for any other file. */
function gunzipped(saved: Bytes): Bytes | undefined {
  try {
    return fromArray(gunzipSync(toArray(saved), { maxOutputLength: MAX_FILE_BYTES }));
  } catch {
    return undefined;
  }
}

/** The diffs that stand bare, or else the lines of one that is coloured, quoted or indented. */
function unquoted(saved: Bytes): Bytes | undefined {
  const text = saved.search(DIFF) < 0 ? saved.replace(COLOUR, "") : saved;
  const margins = Array.from(text.matchAll(DIFF), ([, margin]) => margin);
  if (margins.length === 0) return undefined;
  if (margins.includes("")) return text;
  const [margin] = margins;
  return text.split("\n")
    .filter((line) => line.startsWith(margin) || line.trimEnd() === margin.trimEnd())
    .map((line) => `${line.slice(margin.length)}\n`).join("");
}

function opensWithRunLine(text: Bytes): boolean {
  const run = text.indexOf("RUN:");
  return run >= 0 && text.slice(0, run + 4).split("\n").every((line) => TEST_HEADER.test(line));
}

async function textOfPage(html: Bytes): Promise<Bytes> {
  const { decodeHTML } = await import("npm:entities@9.0.0");
  const text = html.replace(LINE_BREAK, "\n")
    .replace(/<\/?[a-z!][^<>]*>/gi, "");
  return fromText(decodeHTML(toText(text)).replaceAll("\u00A0", " "));
}

/** A mail that is not encoded is left alone, so that every byte of its diff stays. */
async function decodedMail(saved: Bytes, unwrap: (part: Bytes) => Promise<Bytes>): Promise<Bytes> {
  const mail = asEncodedMail(saved);
  if (mail === undefined) return saved;
  const { default: PostalMime } = await import("npm:postal-mime@4.2.1");
  const { text, html = "", attachments } = await PostalMime.parse(toArray(mail), {
    forceRfc822Attachments: true,
  });
  const attached = await Promise.all(
    attachments.map(({ content }) => unwrap(fromArray(new Uint8Array(content as ArrayBuffer)))),
  );
  const body = text === undefined ? await textOfPage(fromText(html)) : fromText(text);
  const whole = [body, ...attached].map((part) => part.endsWith("\n") ? part : `${part}\n`).join(
    "",
  );
  // What looked like headers may have been a part of a commit's message.
  return whole.search(DIFF) < 0 ? saved : whole;
}

/** The mail from its headers on, which may follow other text or may not have been saved. */
function asEncodedMail(text: Bytes): Bytes | undefined {
  const header = text.slice(0, text.matchAll(DIFF).next().value?.index).search(ENCODED);
  if (header >= 0) {
    const start = [...text.slice(0, header).matchAll(NO_HEADER)].at(-1);
    return text.slice(start ? start.index + start[0].length : 0);
  }
  const isQuotedPrintable = /=(3D|\r?\n)/.test(text) && !/=(?![0-9A-F]{2}|\r?\n)/.test(text);
  return isQuotedPrintable ? `Content-Transfer-Encoding: quoted-printable\n\n${text}` : undefined;
}
