import './meter.css';

/** How far along something is. It is decoration: the figures must be beside it in words. */
export const Meter = ({ done, goal }: { done: number; goal: number }) => (
  <span class="meter" aria-hidden="true">
    {done > 0 && <span style={{ width: `${(100 * done) / goal}%` }} />}
  </span>
);
