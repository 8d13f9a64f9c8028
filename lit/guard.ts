// A thread that ends the process when the main one is too busy to answer a signal.

const GRACE_MILLISECONDS = 2000;

for (const name of ["SIGHUP", "SIGINT", "SIGTERM"] as const) {
  Deno.addSignalListener(name, () => {
    setTimeout(() => {
      console.error("lowlit: interrupted while a tool was busy");
      Deno.kill(Deno.pid, "SIGKILL");
    }, GRACE_MILLISECONDS);
  });
}

// Signal listeners alone do not keep a thread alive.
setInterval(() => {}, 2 ** 30);
