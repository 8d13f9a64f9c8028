/** The inputs of a compute shader by their semantic in lower case: the intrinsic that reads one lane, and how many there are. */
export const SYSTEM_VALUES: ReadonlyMap<
  string,
  { readonly intrinsic: string; readonly lanes: number }
> = new Map([
  ["sv_dispatchthreadid", { intrinsic: "dx.thread.id", lanes: 3 }],
  ["sv_groupid", { intrinsic: "dx.group.id", lanes: 3 }],
  ["sv_groupthreadid", { intrinsic: "dx.thread.id.in.group", lanes: 3 }],
  ["sv_groupindex", { intrinsic: "dx.flattened.thread.id.in.group", lanes: 1 }],
]);
