// A draft's name says which process writes it, so that what a killed one left behind can be told from work in hand.
import { join } from 'node:path';
import { codeOf } from './errors.ts';
import { fs } from './fs.ts';

export function newDraftPath(folder: string): string {
  return join(folder, `${machinePrefix()}${process.pid}-${Math.random().toString(36).slice(2)}.part`);
}

/** On a shared drive, each machine clears only its own, as it cannot tell whether another's are still being written. */
export function removeDrafts(folder: string, isOver: (pid: number) => boolean = hasEnded): void {
  const prefix = machinePrefix();
  try {
    for (const name of fs.readdirSync(folder)) {
      const writer = name.startsWith(prefix) && /^(\d+)-\w+\.part(-journal)?$/.exec(name.slice(prefix.length));
      if (writer && isOver(Number(writer[1]))) fs.rmSync(join(folder, name), { force: true });
    }
  } catch {
    // Tidying must not fail the write that it comes before.
  }
}

function machinePrefix(): string {
  const machine = process.getBuiltinModule('node:os').hostname();
  return `.gridway-${machine.replaceAll(/\W/g, '_').slice(0, 64)}-`;
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
