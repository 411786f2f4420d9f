import { BAKERS_DOZEN_GAMES } from './families/bakers-dozen';
import { BELEAGUERED_CASTLE_GAMES } from './families/beleaguered-castle';
import { CANFIELD_GAMES } from './families/canfield';
import { FAN_GAMES } from './families/fan';
import { FORTY_THIEVES_GAMES } from './families/forty-thieves';
import { FREECELL_GAMES } from './families/freecell';
import { GOLF_GAMES } from './families/golf';
import { GYPSY_GAMES } from './families/gypsy';
import { KLONDIKE_GAMES } from './families/klondike';
import { MONTANA_GAMES } from './families/montana';
import { NUMERICA_GAMES } from './families/numerica';
import { OTHER_GAMES } from './families/other';
import { PAIRING_GAMES } from './families/pairing';
import { RAGLAN_GAMES } from './families/raglan';
import { SPIDER_GAMES } from './families/spider';
import { TERRACE_GAMES } from './families/terrace';
import { YUKON_GAMES } from './families/yukon';
import type { Result } from '../result';
import type { Game } from './game';
import { registryOf } from './registry';

/** The best known first. */
export const GAMES: readonly Game[] = [
  KLONDIKE_GAMES,
  SPIDER_GAMES,
  FREECELL_GAMES,
  PAIRING_GAMES,
  GOLF_GAMES,
  YUKON_GAMES,
  FORTY_THIEVES_GAMES,
  CANFIELD_GAMES,
  MONTANA_GAMES,
  OTHER_GAMES,
  BAKERS_DOZEN_GAMES,
  BELEAGUERED_CASTLE_GAMES,
  FAN_GAMES,
  GYPSY_GAMES,
  RAGLAN_GAMES,
  NUMERICA_GAMES,
  TERRACE_GAMES,
]
  .flat()
  .sort((first, second) => first.tier - second.tier);

/** The games that Baize comes with. Only entry points import it; the rest are handed a registry. */
export const CATALOGUE = registryOf(GAMES);

// For programs outside Baize.
export const findGame = (id: string): Game | undefined => CATALOGUE.find(id);
export const gameNamed = (id: string): Result<Game> => CATALOGUE.named(id);
