import './records.css';
import { ChartColumn, EyeOff, History, SlidersHorizontal } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Scope, Statistics } from '#shared/bridge/records';
import { isHouseVariant } from '#shared/records/variant';
import { succeed } from '#shared/result';
import { bridge } from '../../bridge/client';
import { Button } from '../../components/button';
import { Confirm } from '../../components/confirm';
import { Dialog } from '../../components/dialog';
import { countOf } from '../../text/format';
import { Tabs, type Tab } from '../../components/tabs';
import { openScreen } from '../../state/screens';
import { changeSettings, settings } from '../../state/settings';
import { useAnswer } from '../../state/use-answer';
import { Chart } from './chart';
import { Empty } from './empty';
import { TallyFigures, TallyTable } from './tally-figures';
import { variantName } from './variant-name';

interface Page extends Tab {
  scope: Scope;
}

const ALL_GAMES: Page = { label: 'All games', icon: ChartColumn, scope: 'standard' };
const HOUSE_RULES: Page = { label: 'House rules', icon: SlidersHorizontal, scope: 'house' };

function pagesOf({ variants }: Statistics): Page[] {
  const group = (heading: string, isHouse: boolean) =>
    variants
      .filter(({ variant }) => isHouseVariant(variant) === isHouse)
      .map(({ variant, tally }, index) => ({
        label: variantName(variant),
        count: tally.played,
        heading: index === 0 ? heading : undefined,
        scope: { variant },
      }));
  const house = group('With house rules', true);
  return [
    ALL_GAMES,
    ...(house.length > 0 ? [HOUSE_RULES] : []),
    ...group('Games', false),
    ...house,
  ];
}

export function StatisticsScreen() {
  return (
    <Dialog title="Statistics" size="large" class="statistics" bare>
      {settings.value.showStatistics ? (
        <Pages />
      ) : (
        <Empty icon={EyeOff} title="Statistics are hidden">
          <p class="soft">Your results are still being recorded.</p>
          <Button onClick={() => changeSettings({ showStatistics: true })}>Show Statistics</Button>
        </Empty>
      )}
    </Dialog>
  );
}

function Pages() {
  const [page, setPage] = useState(ALL_GAMES);
  const [resets, setResets] = useState(0);
  const shown = useAnswer(async () => {
    const answer = await bridge.call('statistics', { scope: page.scope });
    return answer.ok ? succeed({ page, statistics: answer.value }) : answer;
  }, [page, resets]);
  if (!shown) return null;
  if (shown.statistics.variants.length === 0) {
    return (
      <Empty icon={ChartColumn} title="No games yet">
        <p class="soft">A game is counted when you win it, or give it up for another deal.</p>
      </Empty>
    );
  }
  const onReset = () => {
    setPage(ALL_GAMES);
    setResets(resets + 1);
  };
  return (
    <Tabs
      vertical
      label="Games"
      tabs={pagesOf(shown.statistics)}
      selected={page}
      onSelect={setPage}
    >
      <Panel {...shown} onReset={onReset} />
    </Tabs>
  );
}

interface PanelProps {
  page: Page;
  statistics: Statistics;
  onReset: () => void;
}

function Panel({ page: { label, scope }, statistics, onReset }: PanelProps) {
  const [isAsking, setAsking] = useState(false);
  const { tally, timeline, variants } = statistics;
  const variant = typeof scope === 'string' ? undefined : scope.variant;
  const rows = variants.filter((row) => isHouseVariant(row.variant) === (scope === 'house'));
  const doomed = variant ? tally.played : variants.reduce((sum, row) => sum + row.tally.played, 0);

  async function answer(confirmed: boolean) {
    setAsking(false);
    if (!confirmed) return;
    await bridge.call('resetStatistics', { variant });
    onReset();
  }

  return (
    <div class="statistics-panel">
      <div class="statistics-head">
        <h3>{label}</h3>
        <Button tone="quiet" icon={History} onClick={() => openScreen('history', { variant })}>
          Past Games
        </Button>
        {scope !== 'house' && (
          <Button tone="quiet" onClick={() => setAsking(true)}>
            Reset…
          </Button>
        )}
      </div>
      <TallyFigures tally={tally} />
      <Chart timeline={timeline} />
      {!variant && rows.length > 0 && <TallyTable rows={rows} />}
      {scope === 'standard' && rows.length < variants.length && (
        <p class="note">Games under house rules are counted apart from these.</p>
      )}
      {isAsking && (
        <Confirm
          title={variant ? `Reset ${label}?` : 'Reset all statistics?'}
          action="Reset"
          onAnswer={answer}
        >
          <p>
            This forgets {countOf(doomed, 'past game')} for good. Your daily calendar and your games
            in progress are kept.
          </p>
        </Confirm>
      )}
    </div>
  );
}
