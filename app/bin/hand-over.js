import { spawn } from 'node:child_process';

/** Runs a program in this one's place: it gets our signals, and we end as it ends. */
export function handOver(program, args, env = process.env) {
  const child = spawn(program, args, { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  child.on('error', (error) => fail(`could not start ${program}: ${error.message}`));
  child.on('exit', (status, signal) => {
    if (!signal) process.exit(status);
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  });
}

export function fail(message) {
  console.error(`gridway: ${message}`);
  process.exit(2);
}
