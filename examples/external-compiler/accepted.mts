// RUN: %compile %s 2>&1 | count 0

export const count: number = 3;
