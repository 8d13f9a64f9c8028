// A suite says the same few things thousands of times: its flags, triples, layouts and regexes.

const MAX_REMEMBERED = 4096;

/** Remembers what a function gives for each text. It must be pure, and its results never changed. */
export function memoized<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size === MAX_REMEMBERED) results.clear();
      results.set(text, result = compute(text));
    }
    return result;
  };
}
