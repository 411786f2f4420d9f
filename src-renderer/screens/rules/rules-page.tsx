import { describeGame, type Description } from '#shared/describe/describe';
import type { Game } from '#shared/games/game';
import { hasHouseRules, type HouseRules } from '#shared/games/house-rules';
import { gameKind, gameName, houseRulesName } from '#shared/games/words';
import { games } from '../../state/games';
import { t, worded, words } from '../../text/words';
import { ExpectationSection } from './expectation';
import { LabelledPicture } from './labelled-picture';
import { WinShareSection } from './win-share';

interface RulesPageProps {
  game: Game;
  houseRules: HouseRules;
  /** Without it, no related games are shown. */
  onRead?: (game: Game) => void;
}

export function RulesPage({ game, houseRules, onRead }: RulesPageProps) {
  const { related, ...text } = describeGame(games.value, game, houseRules, words.value);
  return (
    <>
      <RulesText {...text} houseRules={houseRules} />
      <div class="rules-side">
        <figure>
          <LabelledPicture game={game} />
          <figcaption class="soft">
            <p>{worded(gameKind(game))}</p>
            {game.aliases.length > 0 && (
              <p>{t('rules-screen-aliases', { aliases: game.aliases })}</p>
            )}
          </figcaption>
        </figure>
        <ExpectationSection game={game} hasHouseRules={hasHouseRules(houseRules)} />
        <WinShareSection game={game} hasHouseRules={hasHouseRules(houseRules)} />
        {onRead && related.length > 0 && (
          <section>
            <h3 class="eyebrow">
              {t('rules-screen-related', { hasHouseRules: hasHouseRules(houseRules) })}
            </h3>
            <ul>
              {related.map(({ id, difference }) => (
                <Related
                  key={id}
                  game={games.value.find(id)!}
                  difference={difference}
                  onRead={onRead}
                />
              ))}
            </ul>
          </section>
        )}
      </div>
    </>
  );
}

export function RulesText(props: Omit<Description, 'related'> & { houseRules: HouseRules }) {
  const { goal, setUp, play, special, tips } = props;
  const rules = houseRulesName(props.houseRules);
  return (
    <div class="rules-text">
      {rules && <p class="rules-house">{t('rules-screen-with-house-rules', { rules })}</p>}
      <section>
        <h3 class="eyebrow">{t('rules-screen-goal')}</h3>
        <p class="rules-goal">{goal}</p>
      </section>
      <Points title={t('rules-screen-set-up')} points={setUp} />
      <Points title={t('rules-screen-how-to-play')} points={play} />
      <Points title={t('rules-screen-special')} points={special} />
      <Points title={t('rules-screen-tips')} points={tips} />
    </div>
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

function Related(
  props: Required<Pick<RulesPageProps, 'game' | 'onRead'>> & { difference: string },
) {
  const { game, difference, onRead } = props;
  return (
    <li>
      <button type="button" class="related" onClick={() => onRead(game)}>
        <b>{worded(gameName(game))}</b> <span class="soft">{difference}</span>
      </button>
    </li>
  );
}
