// All the processes that one command has started. Its process group holds most. On Linux, /proc also shows those that
// have left the group, by their session, their parent or a mark in their environment.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const IS_LINUX = process.platform === 'linux';
const TICKS_PER_SECOND = 100;
/** A process may start another while it is being ended. */
const KILL_ATTEMPTS = 200;
const KILL_PAUSE_MS = 5;

interface Process {
  readonly pid: number;
  readonly state: string;
  readonly parent: number;
  readonly session: number;
  /** With those of the children that it has waited for. */
  readonly cpuSeconds: number;
}

/** A process may end at any moment, or be somebody else's. */
function unlessGone<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

const idsIn = (folder: string): string[] =>
  (IS_LINUX && unlessGone(() => readdirSync(folder).filter((name) => /^\d/.test(name)))) || [];

function readProcess(folder: string): Process | undefined {
  const stat = unlessGone(() => readFileSync(`${folder}/stat`, 'latin1'));
  if (!stat) return undefined;
  // The fields of proc(5), from the third. The name before them may hold anything.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return {
    pid: parseInt(stat),
    state: fields[0]!,
    parent: Number(fields[1]),
    session: Number(fields[3]),
    cpuSeconds: ticks / TICKS_PER_SECOND,
  };
}

/** Make it before the command starts, and give the command its `environment`. */
export class ProcessTree {
  readonly environment = { CAMPUS_RUN: randomUUID() };
  readonly #older = new Set(idsIn('/proc'));

  /** The time that the processes have computed, and whether one has or wants a core or the disk now. Only Linux tells. */
  usage(root: number): { cpuSeconds: number; isBusy: boolean } {
    const members = this.#members(root);
    const threads = members.flatMap(({ pid }) => idsIn(`/proc/${pid}/task`).map((id) => `/proc/${pid}/task/${id}`));
    return {
      cpuSeconds: members.reduce((sum, { cpuSeconds }) => sum + cpuSeconds, 0),
      isBusy: threads.some((thread) => /[RD]/.test(readProcess(thread)?.state ?? '')),
    };
  }

  /** Ends them all, with a signal that none can ignore. */
  async end(root: number, hasRootExited: boolean): Promise<void> {
    if (process.platform === 'win32') {
      if (!hasRootExited) spawnSync('taskkill', ['/pid', String(root), '/t', '/f']);
      return;
    }
    const living = (): Process[] => this.#members(root).filter(({ state }) => state !== 'Z');
    // They are listed first, since a dead parent no longer leads to its children.
    let members = living();
    unlessGone(() => process.kill(-root, 'SIGKILL'));
    for (let attempt = 0; members.length > 0 && attempt < KILL_ATTEMPTS; attempt++) {
      for (const { pid } of members) unlessGone(() => process.kill(pid, 'SIGKILL'));
      await sleep(KILL_PAUSE_MS);
      members = living();
    }
  }

  #members(root: number): Process[] {
    const newer = idsIn('/proc').flatMap((id) => (this.#older.has(id) ? [] : (readProcess(`/proc/${id}`) ?? [])));
    const isMarked = (pid: number): boolean =>
      unlessGone(() => readFileSync(`/proc/${pid}/environ`).includes(this.environment.CAMPUS_RUN)) ?? false;
    const members = new Set(newer.filter(({ pid, session }) => session === root || isMarked(pid)));
    for (const { pid } of members) for (const each of newer) if (each.parent === pid) members.add(each);
    return [...members];
  }
}
