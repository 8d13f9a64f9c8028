/** @param sooner Cuts the pause short. */
export function pause(milliseconds: number, sooner?: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    sooner?.then(() => resolve(clearTimeout(timer)));
  });
}
