/** The most that a built-in tool reads from one file or pipe, or writes to one. */
export const MAX_FILE_BYTES = 256 * 2 ** 20;

/** Spells a size for a refusal. */
export function mebibytes(bytes: number): string {
  return `${bytes / 2 ** 20} MiB`;
}
