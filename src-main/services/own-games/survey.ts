import type { RulesSurvey } from '#shared/bridge/own-games';
import { ownIdOf } from '#shared/games/own/same-rules';
import { fail, succeed, type Result } from '#shared/result';
import { checkRules } from '#shared/rules/check-rules';
import { numberedDeal } from '#shared/rules/deal';
import { compile } from '#shared/rules/ruleset';
import { dealsIn, type WinShare } from '#shared/survey/win-share';
import { explainFailure } from '../solver/failure';
import type { SolverThread } from '../solver/solver-thread';
import type { OwnGames } from './own-games';

const DEALS = 100;
/** Counted in positions, so that a slow computer gets the same share. The time is a safeguard. */
const LIMITS = { maxNodes: 30_000, ms: 2000 };

const PART_OF = { winnable: 'won', unwinnable: 'lost', unknown: 'undecided' } as const;
const UNTRIED: WinShare = { won: 0, lost: 0, undecided: 0 };

/**
 * How often any rules can be won, from their first numbered deals. The page asks for one deal at a
 * time, so the work ends as soon as it looks away, and goes on from there if it looks back.
 */
export class RulesSurveys {
  private readonly shares = new Map<string, WinShare>();

  constructor(
    private readonly solver: SolverThread,
    private readonly ownGames: OwnGames,
  ) {}

  async advance(given: unknown): Promise<Result<RulesSurvey>> {
    const checked = checkRules(given);
    if (!checked.ok) return checked;
    const rules = checked.value;
    const id = ownIdOf(rules);
    const sofar = () => this.shares.get(id) ?? this.ownGames.find(id)?.share ?? UNTRIED;
    const tried = dealsIn(sofar());
    if (tried < DEALS) {
      const deal = numberedDeal(compile(rules), tried + 1);
      const job = { kind: 'decide', rules, deal, moves: [], ...LIMITS } as const;
      try {
        const verdict = await this.solver.run(job, 'asked', new AbortController().signal);
        const [share, part] = [sofar(), PART_OF[verdict]];
        // Another page may have asked for the same deal.
        if (dealsIn(share) === tried) this.shares.set(id, { ...share, [part]: share[part] + 1 });
      } catch (error) {
        return fail(explainFailure(error));
      }
    }
    const share = sofar();
    if (dealsIn(share) >= DEALS) this.ownGames.change(id, { share });
    return succeed({ share, deals: DEALS });
  }
}
