import './records.css';
import { ChevronLeft, ChevronRight, CirclePlay, History, RotateCcw, Trophy } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { HISTORY_PAGE_SIZE } from '#shared/records/limits';
import { dealCode } from '#shared/records/deal-code';
import type { GameRecord } from '#shared/records/game-record';
import { bridge } from '../../bridge/client';
import { IconButton } from '../../components/button';
import { CopyButton } from '../../components/copy-button';
import { Dialog } from '../../components/dialog';
import { formatDate, formatNumber, formatTime } from '../../text/format';
import { Segmented } from '../../components/segmented';
import { openScreen } from '../../state/screens';
import { settings } from '../../state/settings';
import { useAnswer } from '../../state/use-answer';
import { dealAgain } from './deal-again';
import { Empty } from './empty';
import { variantName } from './variant-name';

const OUTCOMES = [
  { value: undefined, label: 'All' },
  { value: true, label: 'Won' },
  { value: false, label: 'Not won' },
];
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const HOUR = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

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
    .map((variant) => ({ variant, name: variantName(variant) }))
    .sort((one, other) => one.name.localeCompare(other.name));

  const header = names.length > 0 && (
    <>
      <select
        class="input history-game"
        aria-label="Game"
        value={query.variant ?? ''}
        onChange={(event) => filter({ variant: event.currentTarget.value || undefined })}
      >
        <option value="">All games</option>
        {names.map(({ variant, name }) => (
          <option key={variant} value={variant}>
            {name}
          </option>
        ))}
      </select>
      <Segmented
        label="Result"
        choices={OUTCOMES}
        value={query.won}
        onChange={(won) => filter({ won })}
      />
    </>
  );
  const footer = history && history.total > HISTORY_PAGE_SIZE && (
    <Pager
      page={query.page}
      total={history.total}
      onTurn={(page) => setQuery({ ...query, page })}
    />
  );
  return (
    <Dialog title="Past Games" size="large" class="history" header={header} footer={footer} bare>
      {history?.total === 0 && (
        <Empty icon={History} title={names.length > 0 ? 'No such games' : 'No games yet'}>
          <p class="soft">Each game that you win or give up is kept, to watch or to deal again.</p>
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
            <th scope="col">Game</th>
            <th scope="col" class="words">
              Ended
            </th>
            <th scope="col" class="words">
              Result
            </th>
            <th scope="col">Moves</th>
            {settings.value.showClock && <th scope="col">Time</th>}
            <th scope="col">
              <span class="visually-hidden">Actions</span>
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
  const { variant, deal, daily, won, assisted, endedAt } = game;
  return (
    <tr>
      <th scope="row">
        {variantName(variant)}
        <small>{daily ? `Daily challenge, ${formatDate(daily)}` : `Deal ${deal}`}</small>
      </th>
      <td class="words">
        {DAY.format(endedAt)}
        <small>{HOUR.format(endedAt)}</small>
      </td>
      <td class="words">
        <span class={won ? 'outcome won' : 'outcome'}>
          {won && <Trophy size={14} />}
          {won ? 'Won' : 'Not won'}
        </span>
        {assisted && <small>Assisted</small>}
      </td>
      <td>{game.moveCount}</td>
      {settings.value.showClock && <td>{formatTime(game.elapsedMs)}</td>}
      <td class="row-actions">
        <IconButton
          icon={CirclePlay}
          label="Watch"
          onClick={() => openScreen('replay', { game })}
        />
        <IconButton icon={RotateCcw} label="Deal again" onClick={() => dealAgain(game)} />
        <CopyButton iconOnly label="Copy deal code" text={dealCode(variant, deal)} />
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
        {formatNumber(first + 1)}–{formatNumber(last)} of {formatNumber(total)}
      </p>
      <IconButton
        icon={ChevronLeft}
        label="Later games"
        aria-disabled={page === 0}
        onClick={() => onTurn(page - 1)}
      />
      <IconButton
        icon={ChevronRight}
        label="Earlier games"
        aria-disabled={last === total}
        onClick={() => onTurn(page + 1)}
      />
    </>
  );
}
