// The device's limits. docs/limits.md states them.

/** The scalar operations that the threads of one group may run in all. */
export const MAX_STEPS = 500_000_000;

/** The bytes of one buffer, and of one variable with its copy for each thread. */
export const MAX_MEMORY_BYTES = 2 ** 27;

/** The bytes of all buffers of a pipeline. */
export const MAX_PIPELINE_BYTES = 2 ** 29;

/** Direct3D's own limits on the threads of a group, and on the groups along one axis. */
export const MAX_GROUP_THREADS = 1024;
export const MAX_GROUPS_PER_AXIS = 65535;

/** The threads of one dispatch. */
export const MAX_DISPATCH_THREADS = 2 ** 26;

/** The scalars of one value. */
export const MAX_VALUE_SCALARS = 2 ** 16;

/** The scalar values of a program, times its threads. */
export const MAX_CELLS = 2 ** 25;

/** How deep calls may nest. */
export const MAX_CALL_DEPTH = 200;
