// DXIL's address spaces, beside 0 for a thread's own memory.

export const CONSTANT_BUFFER_SPACE = 2;
export const GROUP_SHARED_SPACE = 3;
export const GENERIC_SPACE = 4;
export const NODE_RECORD_SPACE = 6;
