import './rules.css';
import {
  ArrowLeft,
  GraduationCap,
  PanelRight,
  PencilRuler,
  Play,
  SlidersHorizontal,
} from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Tier } from '#shared/daily/goals';
import type { Game } from '#shared/games/game';
import { offersHouseRules, withHouseRules, type HouseRules } from '#shared/games/house-rules';
import { gameName } from '#shared/games/words';
import { succeed, unwrap } from '#shared/result';
import { bridge } from '../../bridge/client';
import { runCommand } from '../../commands/actions';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { playDaily } from '../../state/daily';
import { games } from '../../state/games';
import { library, refreshLibrary } from '../../state/library';
import { openScreen, returnToTable, type ScreenProps } from '../../state/screens';
import { currentGame, view } from '../../state/table';
import { rulesBeside } from '../../state/teaching';
import { useAnswer } from '../../state/use-answer';
import { t, worded } from '../../text/words';
import { FavouriteButton } from '../favourite-button';
import { OwnGameBar } from '../own-games/own-game-bar';
import { isOnTable, playGame } from '../play-game';
import { RulesPage } from './rules-page';

/** A game as it is ordinarily played, or as one day's challenge. */
interface Subject {
  game: Game;
  daily: string | null;
  tier?: Tier;
}

const isBeingPlayed = ({ game, daily, tier }: Subject): boolean =>
  daily === null ? isOnTable(game) : view.value.daily === daily && view.value.extra?.tier === tier;

/** The rules that the page's main button leads to: a game resumes under those that it began with. */
async function rulesInForce(subject: Subject): Promise<{ game: Game; houseRules: HouseRules }> {
  const { game, daily } = subject;
  const held = isBeingPlayed(subject)
    ? succeed(view.value)
    : daily === null && (await bridge.call('gameState', { game: game.id }));
  if (!held || !held.ok) return { game, houseRules: {} };
  const { revision, houseRules } = held.value;
  return { game: unwrap(games.value.atRevision(game.id, revision)), houseRules };
}

/** Related games are read in the same dialog. */
export function RulesScreen(props: ScreenProps['rules']) {
  const [trail, setTrail] = useState<Subject[]>([
    props.game
      ? { game: props.game, daily: props.daily ?? null, tier: props.tier }
      : { game: currentGame.value, daily: view.value.daily, tier: view.value.extra?.tier },
  ]);
  const top = useRef<HTMLDivElement>(null);
  const subject = trail.at(-1)!;
  const previous = trail.at(-2);
  // A game of the player's own may be deleted, or put back, while its page is open.
  const game = subject.game.own ? games.value.find(subject.game.id)! : subject.game;
  const page = useAnswer(async () => succeed(await rulesInForce(subject)), [subject]);

  useLayoutEffect(() => void refreshLibrary(), []);
  useLayoutEffect(() => {
    const body = top.current!.parentElement!;
    body.scrollTop = 0;
    body.focus();
  }, [page]);

  const footer = (
    <>
      {previous && (
        <Button
          tone="quiet"
          class="rules-back"
          icon={ArrowLeft}
          onClick={() => setTrail(trail.slice(0, -1))}
        >
          {t('rules-screen-back', { game: gameName(previous.game) })}
        </Button>
      )}
      <Button
        icon={PencilRuler}
        onClick={() => {
          const rules = page ? withHouseRules(page.game, page.houseRules) : game.rules;
          openScreen('editor', { game: { ...game, rules } });
        }}
      >
        {t('rules-screen-make-own')}
      </Button>
      {isBeingPlayed(subject) && offersHouseRules(game) && (
        <Button icon={SlidersHorizontal} onClick={() => runCommand('chooseDeal')}>
          {t('rules-screen-house-rules')}
        </Button>
      )}
      <Button
        icon={GraduationCap}
        onClick={() => openScreen('lesson', { game, ...page, onPlay: wayToPlay(subject).onClick })}
      >
        {t('lesson-offer-take')}
      </Button>
      <Button tone="primary" icon={Play} {...wayToPlay(subject)} />
    </>
  );
  return (
    <Dialog
      title={worded(gameName(game))}
      size="large"
      class="rules"
      header={
        <>
          {isBeingPlayed(subject) && (
            <Button tone="quiet" icon={PanelRight} onClick={keepBeside}>
              {t('rules-screen-keep-beside')}
            </Button>
          )}
          <FavouriteButton game={game} />
        </>
      }
      footer={footer}
    >
      <div ref={top} class="rules-page">
        {game.own && <OwnGameBar game={game} />}
        {page && (
          <RulesPage
            {...page}
            onRead={(other) => setTrail([...trail, { game: other, daily: null }])}
          />
        )}
      </div>
    </Dialog>
  );
}

function keepBeside(): void {
  rulesBeside.value = true;
  returnToTable();
}

function wayToPlay(subject: Subject) {
  const { game, daily, tier } = subject;
  if (isBeingPlayed(subject))
    return { children: t('rules-screen-to-table'), onClick: returnToTable };
  if (daily)
    return { children: t('rules-screen-to-daily'), onClick: () => playDaily(daily, { tier }) };
  const inProgress = library.value.inProgress.includes(game.id);
  return {
    children: t('rules-screen-play', { game: gameName(game), inProgress }),
    onClick: () => playGame(game),
  };
}
