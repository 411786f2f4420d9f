import { makeFace, rankOf } from '../../cards/card';
import type { Position } from '../../rules/position';
import type { Ruleset } from '../../rules/ruleset';

const RANK_COUNT = 13;

/** Whether each rank pairs with one other, and the tableau's cards stay put until they do. */
export function hasFixedPartners({ traits, piles }: Ruleset): boolean {
  const { pairing, assumes, tableauShrinks, clearsTableau } = traits;
  if (!pairing?.byRank || !clearsTableau || piles.tableau.length === 0) return false;
  return tableauShrinks && assumes.plainHomes && assumes.plainMoves;
}

/** Each card of the tableau needs a partner of its own that lies neither on it nor under it. */
export class PartnerTest {
  private readonly ruleset: Ruleset;
  /** -1 for a rank that leaves alone. */
  private readonly partnerRanks: number[];
  /** For each tableau pile, the piles whose cards cannot be free while one of its own is. */
  private readonly clashes: Set<number>[];
  /** By rank, the pile of each card that has yet to be given a partner, the tableau's last. */
  private readonly unpaired: number[][] = Array.from({ length: RANK_COUNT }, () => []);

  constructor(ruleset: Ruleset) {
    const { traits, piles, covers } = ruleset;
    const faces = this.unpaired.map((_, rank) => makeFace(rank, 0));
    const onTop = (pile: number): number[] => [pile, ...(covers?.[pile] ?? []).flatMap(onTop)];
    const above = piles.tableau.map((pile) => new Set(onTop(pile)));
    this.ruleset = ruleset;
    this.partnerRanks = faces.map((face) =>
      faces.findIndex((other) => traits.pairing?.match(face, other)),
    );
    this.clashes = piles.tableau.map(
      (pile) => new Set(piles.tableau.filter((at) => above[pile].has(at) || above[at].has(pile))),
    );
  }

  lacksPartners(position: Position): boolean {
    const { piles } = this.ruleset;
    const { unpaired, partnerRanks } = this;
    for (const cards of unpaired) cards.length = 0;
    for (let pile = piles.roles.length - 1; pile >= 0; pile--) {
      if (piles.roles[pile] === 'foundation') continue;
      for (let index = position.height(pile) - 1; index >= 0; index--) {
        unpaired[rankOf(position.cardAt(pile, index))].push(pile);
      }
    }
    return partnerRanks.some(
      (partner, rank) => partner >= 0 && !this.canPair(unpaired[rank], unpaired[partner], 0),
    );
  }

  /** For the tableau's cards among `seekers`. `taken` has a bit for each partner in use. */
  private canPair(
    seekers: number[],
    partners: number[],
    taken: number,
    last = seekers.length - 1,
  ): boolean {
    if (last < 0 || seekers[last] >= this.clashes.length) return true;
    const clashes = this.clashes[seekers[last]];
    for (let index = 0; index < partners.length; index++) {
      if (taken & (1 << index) || clashes.has(partners[index])) continue;
      if (this.canPair(seekers, partners, taken | (1 << index), last - 1)) return true;
    }
    return false;
  }
}
