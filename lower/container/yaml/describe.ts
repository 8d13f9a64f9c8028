// A container as `obj2yaml` shows it. A part of an unknown kind shows only its name and size.

import type { Release } from "../../releases/release.ts";
import { PART_HEADER_BYTES } from "../layout.ts";
import { partFormats } from "../parts/formats.ts";
import type { Container } from "../read_container.ts";
import { Flow, hexBytes, type Mapping, quoted } from "./document.ts";

/** Throws `MalformedInput`. */
export function describeContainer(container: Container, release: Release): Mapping {
  const { hash, version, fileSize, parts } = container;
  const formats = partFormats(release);
  return {
    Header: {
      Hash: hexBytes(hash),
      Version: { Major: version.major, Minor: version.minor },
      FileSize: fileSize,
      PartCount: parts.length,
      PartOffsets: new Flow(parts.map(({ offset }) => offset - PART_HEADER_BYTES)),
    },
    Parts: parts.map((part) => {
      const format = formats.get(part.name);
      return {
        Name: quoted(part.name),
        Size: part.contents.length,
        ...format && { [format.key]: format.show(format.read(part, container), release) },
      };
    }),
  };
}
