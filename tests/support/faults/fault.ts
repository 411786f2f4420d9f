import { basename } from 'node:path';
import { real } from './faulty-disk';

const CODES = ['EBUSY', 'EACCES', 'EIO', 'ENOSPC', 'ENOENT'];
/**
 * `unplugged` leaves a link that leads nowhere. `unmounted` leaves an empty place that takes
 * writes, and is hidden again when the drive is back. `deleted` is for good.
 */
const VANISHINGS = ['unplugged', 'unmounted', 'deleted'];

/** Leaves a link that leads nowhere or, where links can't be made, a file in the folder's way. */
export function leadNowhere(path: string): void {
  try {
    real.symlinkSync(`${path}-nowhere`, path, 'junction');
  } catch {
    real.writeFileSync(path, '');
  }
}

/** One seeded fault: it begins at some file operation, and lasts for some number of them. */
export class Fault {
  readonly kind: string;
  readonly reach: string;
  state = 'waiting';
  /** Set while the kind of fault could not fairly begin. */
  isHeldOff = false;
  private operationsLeft: number;
  private file: string | undefined;

  constructor(
    private readonly root: string,
    private readonly below: (limit: number) => number,
  ) {
    const pick = (list) => list[below(list.length)];
    this.kind = pick([...CODES, ...VANISHINGS]);
    this.reach = pick(['all', 'all', 'reads', 'writes', 'one file']);
    this.operationsLeft = below(pick([1, 12, 100, 400]));
  }

  get isVanishing(): boolean {
    return VANISHINGS.includes(this.kind);
  }

  /** Where the folder is while it is away. */
  get away(): string {
    return `${this.root}-away`;
  }

  readonly obstruct = ({ isRead, path }) => {
    const file = basename(path);
    if (!this.isHeldOff && this.state !== 'over' && this.operationsLeft-- <= 0) {
      if (this.state === 'waiting') this.begin(file);
      else this.clear();
    }
    if (this.state !== 'active' || this.isVanishing) return undefined;
    const spared = { reads: !isRead, writes: isRead, 'one file': file !== this.file };
    return spared[this.reach] ? undefined : this.kind;
  };

  clear(): void {
    const isAway = this.state === 'active' && ['unplugged', 'unmounted'].includes(this.kind);
    this.state = 'over';
    if (!isAway) return;
    if (this.kind === 'unplugged') real.unlinkSync(this.root);
    else if (real.existsSync(this.root)) real.renameSync(this.root, `${this.root}-hidden`);
    real.renameSync(this.away, this.root);
  }

  private begin(file: string): void {
    this.state = 'active';
    this.file = file;
    this.operationsLeft = [0, this.below(10), this.below(300), Infinity][this.below(4)];
    if (!this.isVanishing) return;
    real.renameSync(this.root, this.away);
    if (this.kind === 'unplugged') leadNowhere(this.root);
    else if (this.below(2) === 0) real.mkdirSync(this.root);
  }
}
