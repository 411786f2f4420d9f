import type { Game } from '#shared/games/game';
import { hasHouseRules, type HouseRules } from '#shared/games/house-rules';
import type { Registry } from '#shared/games/registry';
import { numberedDeal } from '#shared/rules/deal';
import { knownWinnableDeals } from '#shared/survey/win-share';
import type { Storage } from '../../storage/storage';
import { rulesetOf } from '../table/attempt';
import { randomDeal } from '../table/random-deal';
import { DealReserve, reserveName, type Wish } from './deal-reserve';

/** The proven deals of every game, each reserve read when it is first wanted. */
export class DealReserves {
  private readonly reserves = new Map<string, DealReserve>();

  constructor(
    private readonly storage: Storage,
    private readonly games: Registry,
  ) {}

  of(game: Game, houseRules: HouseRules): DealReserve {
    const name = reserveName(game, houseRules);
    let reserve = this.reserves.get(name);
    if (!reserve) {
      // The survey's wins come without their moves, so they can't be checked under other rules.
      const isAsSurveyed = !hasHouseRules(houseRules) && this.games.find(game.id)?.revision === 1;
      const surveyed = isAsSurveyed ? knownWinnableDeals(game.id) : [];
      reserve = new DealReserve(this.storage, game, houseRules, surveyed);
      this.reserves.set(name, reserve);
    }
    return reserve;
  }

  has(game: Game, houseRules: HouseRules, wish: Wish | 'random'): boolean {
    if (wish === 'random') return true;
    const reserve = this.of(game, houseRules);
    return wish === 'winnable' ? reserve.hasAnyReady : reserve.count(wish) > 0;
  }

  /** It never waits. With nothing proven to hand, the deal is random and the player is told. */
  pick(game: Game, houseRules: HouseRules, wish: Wish | 'random'): number {
    if (wish === 'random') return randomDeal();
    const reserve = this.of(game, houseRules);
    for (let proven; (proven = reserve.next(wish)); reserve.discard(proven)) {
      if (!reserve.replay(proven, numberedDeal(rulesetOf(reserve), proven.deal))) continue;
      reserve.markDealt(proven);
      return proven.deal;
    }
    return reserve.takeSurveyed() ?? randomDeal();
  }
}
