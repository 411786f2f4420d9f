// Pins the deals of new games, and the rules of new revisions. A pin that exists is never rewritten.
import { writeFileSync } from 'node:fs';
import { GAMES } from '#shared/games/catalogue';
import { pinOf, PINS_FILE, readPins, readRulePins, RULE_PINS_FILE, rulePinsOf } from './deal-pins';

const pins = readPins();
const unpinned = GAMES.filter((game) => !(game.id in pins));
for (const game of unpinned) pins[game.id] = pinOf(game);
const sorted = Object.keys(pins).sort();
writeFileSync(PINS_FILE, `${JSON.stringify(pins, sorted, 2)}\n`);
const rulePins = { ...Object.fromEntries(GAMES.flatMap(rulePinsOf)), ...readRulePins() };
writeFileSync(RULE_PINS_FILE, `${JSON.stringify(rulePins, Object.keys(rulePins).sort(), 2)}\n`);
console.log(`Pinned ${unpinned.length} new games, making ${sorted.length}.`);
