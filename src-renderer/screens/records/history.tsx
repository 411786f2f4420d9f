import './records.css';
import {
  ChartLine,
  ChevronLeft,
  ChevronRight,
  CirclePlay,
  History,
  RotateCcw,
  Sparkles,
  Trophy,
} from 'lucide-preact';
import { useState } from 'preact/hooks';
import { isBrought } from '#shared/games/deal-numbers';
import { dealCode } from '#shared/records/deal-code';
import type { GameRecord } from '#shared/records/game-record';
import { HISTORY_PAGE_SIZE } from '#shared/records/limits';
import { isCleanWin } from '#shared/records/standing';
import { bridge } from '../../bridge/client';
import { IconButton } from '../../components/button';
import { CopyButton } from '../../components/copy-button';
import { Dialog } from '../../components/dialog';
import { Segmented } from '../../components/segmented';
import { showsBankroll, useBankroll } from '../../state/score';
import { openScreen } from '../../state/screens';
import { settings } from '../../state/settings';
import { useAnswer } from '../../state/use-answer';
import { formatCounter, formatMoney, formatTime } from '../../text/format';
import { formatHelp } from '../../text/score';
import { t, words } from '../../text/words';
import { dealAgain } from './deal-again';
import { dealName } from './deal-name';
import { Empty } from './empty';
import { ScoreCell } from './scores';
import { nameOfVariant } from './variant-name';

const outcomes = () => [
  { value: undefined, label: t('history-all-results') },
  ...[true, false].map((won) => ({ value: won, label: t('history-outcome', { won }) })),
];

interface Query {
  page: number;
  variant?: string;
  won?: boolean;
}

export function HistoryScreen(props: { variant?: string }) {
  const [query, setQuery] = useState<Query>({ page: 0, variant: props.variant });
  const history = useAnswer(() => bridge.call('history', query), [query]);
  const filter = (changes: Partial<Query>) => setQuery({ ...query, ...changes, page: 0 });
  const names = (history?.variants ?? [])
    .map((variant) => ({ variant, name: nameOfVariant(variant) }))
    .sort((one, other) => one.name.localeCompare(other.name, words.value.locale));

  const header = names.length > 0 && (
    <>
      <select
        class="input history-game"
        aria-label={t('history-game')}
        value={query.variant ?? ''}
        onChange={(event) => filter({ variant: event.currentTarget.value || undefined })}
      >
        <option value="">{t('history-all-games')}</option>
        {names.map(({ variant, name }) => (
          <option key={variant} value={variant}>
            {name}
          </option>
        ))}
      </select>
      <Segmented
        label={t('history-result')}
        choices={outcomes()}
        value={query.won}
        onChange={(won) => filter({ won })}
      />
    </>
  );
  const bankroll = useBankroll([]);
  const hasBankroll = showsBankroll() && typeof bankroll === 'number';
  const hasPages = history !== undefined && history.total > HISTORY_PAGE_SIZE;
  const footer = (hasBankroll || hasPages) && (
    <>
      {hasBankroll && (
        <p class="history-bankroll">
          <span class="soft">{t('statistics-bankroll')}</span> <b>{formatMoney(bankroll)}</b>
        </p>
      )}
      {hasPages && (
        <Pager
          page={query.page}
          total={history.total}
          onTurn={(page) => setQuery({ ...query, page })}
        />
      )}
    </>
  );
  return (
    <Dialog
      title={t('history-title')}
      size="large"
      class="history"
      header={header}
      footer={footer}
      bare
    >
      {history?.total === 0 && (
        <Empty icon={History} title={names.length > 0 ? t('history-no-match') : t('history-empty')}>
          <p class="soft">{t('history-empty-help')}</p>
        </Empty>
      )}
      {history && history.total > 0 && <Games key={history.games[0]?.id} games={history.games} />}
    </Dialog>
  );
}

function Games({ games }: { games: readonly GameRecord[] }) {
  return (
    <div class="history-list">
      <table class="records-table">
        <thead>
          <tr class="eyebrow">
            <th scope="col">{t('history-game')}</th>
            <th scope="col" class="words">
              {t('history-ended')}
            </th>
            <th scope="col" class="words">
              {t('history-result')}
            </th>
            <th scope="col">{t('history-moves')}</th>
            {settings.value.showClock && <th scope="col">{t('history-time')}</th>}
            {settings.value.showScore && <th scope="col">{t('figure-score')}</th>}
            <th scope="col">
              <span class="visually-hidden">{t('history-actions')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {games.map((game) => (
            <Row key={game.id} game={game} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row({ game }: { game: GameRecord }) {
  const { variant, deal, won, assisted, endedAt, moveCount } = game;
  const { locale } = words.value;
  const help = assisted ? t('history-assisted') : formatHelp(game);
  return (
    <tr>
      <th scope="row">
        {nameOfVariant(variant)}
        <small>{dealName(game)}</small>
      </th>
      <td class="words">
        {new Date(endedAt).toLocaleDateString(locale, { dateStyle: 'medium' })}
        <small>{new Date(endedAt).toLocaleTimeString(locale, { timeStyle: 'short' })}</small>
      </td>
      <td class="words">
        <span class={won ? 'outcome won' : 'outcome'}>
          {won && <Trophy size={14} />}
          {t('history-outcome', { won })}
        </span>
        {isCleanWin(game) && (
          <small class="clean">
            <Sparkles size={12} />
            {t('score-clean-win')}
          </small>
        )}
        {help && <small>{help}</small>}
      </td>
      <td>{formatCounter(moveCount)}</td>
      {settings.value.showClock && <td>{formatTime(game.elapsedMs)}</td>}
      {settings.value.showScore && <ScoreCell game={game} />}
      <td class="row-actions">
        {moveCount > 0 && (
          <>
            <IconButton
              icon={ChartLine}
              label={t('review-title')}
              onClick={() => openScreen('review', { past: game })}
            />
            <IconButton
              icon={CirclePlay}
              label={t('history-watch')}
              onClick={() => openScreen('replay', { game })}
            />
          </>
        )}
        <IconButton
          icon={RotateCcw}
          label={t('history-deal-again')}
          onClick={() => dealAgain(game)}
        />
        {!isBrought(game) && (
          <CopyButton iconOnly label={t('history-copy-code')} text={dealCode(variant, deal)} />
        )}
      </td>
    </tr>
  );
}

function Pager({
  page,
  total,
  onTurn,
}: {
  page: number;
  total: number;
  onTurn: (page: number) => void;
}) {
  const first = page * HISTORY_PAGE_SIZE;
  const last = Math.min(first + HISTORY_PAGE_SIZE, total);
  return (
    <>
      <p class="soft" role="status">
        {t('history-page', { first: first + 1, last, total })}
      </p>
      <IconButton
        icon={ChevronLeft}
        label={t('history-later')}
        aria-disabled={page === 0}
        onClick={() => onTurn(page - 1)}
      />
      <IconButton
        icon={ChevronRight}
        label={t('history-earlier')}
        aria-disabled={last === total}
        onClick={() => onTurn(page + 1)}
      />
    </>
  );
}
