// Apart from the release records, so that lit can be handed the names without loading the compiler.

/** The LLVM releases that lowlit can behave as, oldest first. */
export const RELEASE_NAMES = ["15.0", "20.0", "21.0", "21.1", "22.1", "23.0", "24.0"] as const;

/** One of {@link RELEASE_NAMES}. */
export type ReleaseName = typeof RELEASE_NAMES[number];

export const NEWEST_RELEASE: ReleaseName = RELEASE_NAMES.at(-1)!;
