/** Whether lowlit runs with `-A`, and nothing is denied. Asking never prompts. */
export function hasEveryPermission(): boolean {
  return (["read", "write", "net", "env", "sys", "run", "ffi"] as const).every((name) => {
    const { state, partial } = Deno.permissions.querySync({ name });
    return state === "granted" && !partial;
  });
}
