const LOG_INTERVAL_MS = 10_000;

/** Shows a job's state on standard error: one line that a terminal rewrites, or a line now and then in a log. */
export async function withProgress<Result>(job: (show: (line: string) => void) => Promise<Result>): Promise<Result> {
  const { stderr } = process;
  let lastLogged = performance.now();
  try {
    return await job((line) => {
      if (stderr.isTTY) stderr.write(`\r${line}\u001B[K`);
      else if (performance.now() - lastLogged > LOG_INTERVAL_MS) {
        lastLogged = performance.now();
        stderr.write(`${line}\n`);
      }
    });
  } finally {
    if (stderr.isTTY) stderr.write('\r\u001B[K');
  }
}
