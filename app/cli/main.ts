import { CommanderError } from 'commander';
import { EXIT } from './exit-status.ts';
import { createProgram } from './program.ts';
import { tell } from './terminal.ts';

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : report(error)));
process.stderr.on('error', () => {});
// Left to Node, these would end with status 1, which means that there is no route.
process.on('uncaughtException', (error) => process.exit(report(error)));

try {
  await createProgram(process.argv).parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

function report(error: unknown): number {
  // Commander has already printed its line, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof Error && (error.name === 'InputError' || 'syscall' in error)) {
    tell(`gridway: ${error.message}`);
    return EXIT.badInput;
  }
  console.error('gridway: this is a fault in Gridway:', error);
  return EXIT.fault;
}
