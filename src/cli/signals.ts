import { print } from './output.js';

/** npm passes on the Ctrl-C that a terminal has already sent. One that soon is no second one. */
const ECHO_MS = 300;
const SAY_AFTER_MS = 500;
const INTERRUPTED = 130;

/** Ends the process when `stop` is done, after Ctrl-C or SIGTERM; or at once, on a second Ctrl-C. */
export function stopOnSignals(stop: () => Promise<void>): void {
  let stoppingSince: number | undefined;

  function begin(): void {
    if (stoppingSince !== undefined) return;
    stoppingSince = performance.now();
    void stop().then(() => process.exit(0));
    const notice = 'Finishing the requests in flight, for up to a minute. Ctrl-C stops at once.\n';
    setTimeout(() => void print([notice]).catch(() => undefined), SAY_AFTER_MS);
  }

  process.on('SIGTERM', begin);
  process.on('SIGINT', () => {
    if (performance.now() - (stoppingSince ?? Infinity) > ECHO_MS) process.exit(INTERRUPTED);
    begin();
  });

  // npm signals the shell that it runs us in, and Debian's then ends without passing the signal on.
  if (/^(start|npx)$/.test(process.env.npm_lifecycle_event ?? '')) {
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && begin(), 200).unref();
  }
}
