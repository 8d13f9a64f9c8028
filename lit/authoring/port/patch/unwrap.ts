// From a file as someone saved it (a mail, a mailbox, a web page) to the plain text of its diffs.

import {
  type Bytes,
  fromArray,
  fromText,
  isUtf16,
  toArray,
  toText,
  withoutByteOrderMark,
} from "../../../../support/bytes.ts";

const DIFF = /^diff +--git |^--- .*\r?\n\+\+\+ .*\r?\n@@ -\d/m;
const WEB_PAGE = /^\s*(<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(!doctype html|html|head|body|pre|div)\b/i;
const MAIL_START = /^(?=From \S+ .*\d\d:\d\d.*\r?\n[\w-]+:)/m;
const ENCODED =
  /^Content-(Transfer-Encoding: *(quoted-printable|base64)|Type: *multipart)|format="?flowed/im;

/** A line that may stand above a test's first RUN line. */
const TEST_HEADER = /^[ \t]*([;#/*!%]|[A-Z_-]+:|\r?$)/;

/** The text of a patch, or undefined if the file is none. A test may hold a diff as its input. */
export async function patchIn(saved: Bytes): Promise<Bytes | undefined> {
  const text = isUtf16(saved)
    ? fromText(
      new TextDecoder(saved[0] === "\xFF" ? "utf-16le" : "utf-16be").decode(toArray(saved)),
    )
    : withoutByteOrderMark(saved);
  if (opensWithRunLine(text)) return undefined;
  const plain = WEB_PAGE.test(text)
    ? await textOfPage(text)
    : (await Promise.all(text.split(MAIL_START).map(decodedMail))).join("");
  return DIFF.test(plain) ? plain : undefined;
}

function opensWithRunLine(text: Bytes): boolean {
  const run = text.indexOf("RUN:");
  return run >= 0 && text.slice(0, run + 4).split("\n").every((line) => TEST_HEADER.test(line));
}

async function textOfPage(html: Bytes): Promise<Bytes> {
  const { decodeHTML } = await import("npm:entities@9.0.0");
  const text = html.replace(/<br\b[^<>]*>(\r?\n)?|<\/?pre\b[^<>]*>/gi, "\n")
    .replace(/<\/?[a-z!][^<>]*>/gi, "");
  return fromText(decodeHTML(toText(text)).replaceAll("\u00A0", " "));
}

/** A mail that is not encoded is left alone, so that every byte of its diff stays. */
async function decodedMail(mail: Bytes): Promise<Bytes> {
  const [headers] = mail.split(/\r?\n\r?\n/, 1);
  if (!/^(From |[\w-]+:)/.test(headers) || !ENCODED.test(headers)) return mail;
  const { default: PostalMime } = await import("npm:postal-mime@4.2.1");
  const { text, html = "", attachments } = await PostalMime.parse(toArray(mail));
  const attached = attachments.map(({ content }) =>
    fromArray(new Uint8Array(content as ArrayBuffer))
  );
  const body = text === undefined ? await textOfPage(fromText(html)) : fromText(text);
  return [body, ...attached].map((part) => part.endsWith("\n") ? part : `${part}\n`).join("");
}
