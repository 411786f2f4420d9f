import { describeGame } from '#shared/describe/describe';
import { CATALOGUE, findGame } from '#shared/games/catalogue';
import type { Game } from '#shared/games/game';
import { hasHouseRules, type HouseRules } from '#shared/games/house-rules';
import { formatHouseRules, formatKind } from '../../text/format';
import { OpeningPicture } from '../../components/picture';
import { WinShareSection } from './win-share';

interface RulesPageProps {
  game: Game;
  houseRules: HouseRules;
  onRead: (game: Game) => void;
}

export function RulesPage({ game, houseRules, onRead }: RulesPageProps) {
  const { goal, setUp, play, special, tips, related } = describeGame(CATALOGUE, game, houseRules);
  return (
    <>
      <div class="rules-text">
        {hasHouseRules(houseRules) && (
          <p class="rules-house">With your house rules: {formatHouseRules(houseRules)}.</p>
        )}
        <section>
          <h3 class="eyebrow">Goal</h3>
          <p class="rules-goal">{goal}</p>
        </section>
        <Points title="Set-up" points={setUp} />
        <Points title="Play" points={play} />
        <Points title="What is special" points={special} />
        <Points title="Tips" points={tips} />
      </div>
      <div class="rules-side">
        <figure>
          <OpeningPicture
            class="rules-picture"
            game={game}
            label={`The opening layout of ${game.name}`}
          />
          <figcaption class="soft">
            <p>{formatKind(game)}</p>
            {game.aliases.length > 0 && <p>Also called {game.aliases.join(', ')}</p>}
          </figcaption>
        </figure>
        <WinShareSection game={game} hasHouseRules={hasHouseRules(houseRules)} />
        {related.length > 0 && (
          <section>
            <h3 class="eyebrow">Related games</h3>
            <ul>
              {related.map(({ id, difference }) => (
                <Related key={id} game={findGame(id)!} difference={difference} onRead={onRead} />
              ))}
            </ul>
          </section>
        )}
      </div>
    </>
  );
}

function Points({ title, points }: { title: string; points: readonly string[] }) {
  if (points.length === 0) return null;
  return (
    <section>
      <h3 class="eyebrow">{title}</h3>
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </section>
  );
}

function Related(props: Pick<RulesPageProps, 'game' | 'onRead'> & { difference: string }) {
  const { game, difference, onRead } = props;
  return (
    <li>
      <button type="button" class="related" onClick={() => onRead(game)}>
        <b>{game.name}</b> <span class="soft">{difference}</span>
      </button>
    </li>
  );
}
