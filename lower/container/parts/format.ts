import type { Bytes } from "../../../support/bytes.ts";
import type { Release } from "../../releases/release.ts";
import type { StoredPart } from "../layout.ts";
import type { Container } from "../read_container.ts";
import type { Mapping } from "../yaml/document.ts";
import type { YamlNode } from "../yaml/node.ts";

/** One kind of part: its plain data from and to bytes, and from and to YAML. */
export interface PartFormat<Data> {
  /** What YAML calls the data. */
  readonly key: string;
  /** Throws `MalformedInput`. */
  read(part: StoredPart, container: Container): Data;
  write(data: Data): Bytes;
  /** Undefined when there is nothing to show. */
  show(data: Data, release: Release): Mapping[string];
  /** Throws `YamlError`. */
  parse(node: YamlNode, release: Release): Data;
}
