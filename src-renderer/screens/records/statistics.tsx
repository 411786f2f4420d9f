import './records.css';
import { ChartColumn, EyeOff, History, Medal, SlidersHorizontal } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Scope, Statistics } from '#shared/bridge/records';
import { isHouseVariant } from '#shared/records/variant';
import { succeed } from '#shared/result';
import { bridge } from '../../bridge/client';
import { Button } from '../../components/button';
import { Confirm } from '../../components/confirm';
import { Dialog } from '../../components/dialog';
import { Tabs, type Tab } from '../../components/tabs';
import { openScreen } from '../../state/screens';
import { changeSettings, settings } from '../../state/settings';
import { useAnswer } from '../../state/use-answer';
import { t } from '../../text/words';
import { Accuracy } from './accuracy';
import { Chart } from './chart';
import { Empty } from './empty';
import { TallyFigures, TallyTable } from './tally-figures';
import { nameOfVariant } from './variant-name';

interface Page extends Tab {
  scope: Scope;
}

const allGames = (): Page => ({
  id: 'standard',
  label: t('statistics-all-games'),
  icon: ChartColumn,
  scope: 'standard',
});
const houseRules = (): Page => ({
  id: 'house',
  label: t('statistics-house-rules'),
  icon: SlidersHorizontal,
  scope: 'house',
});

function pagesOf({ variants }: Statistics): Page[] {
  const group = (heading: string, isHouse: boolean) =>
    variants
      .filter(({ variant }) => isHouseVariant(variant) === isHouse)
      .map(({ variant, tally }, index) => ({
        id: `variant/${variant}`,
        label: nameOfVariant(variant),
        count: tally.played,
        heading: index === 0 ? heading : undefined,
        scope: { variant },
      }));
  const house = group(t('statistics-with-house-rules'), true);
  return [
    allGames(),
    ...(house.length > 0 ? [houseRules()] : []),
    ...group(t('statistics-games'), false),
    ...house,
  ];
}

export function StatisticsScreen() {
  const header = settings.value.showCollection && (
    <Button tone="quiet" icon={Medal} onClick={() => openScreen('awards')}>
      {t('command-awards')}
    </Button>
  );
  return (
    <Dialog title={t('statistics-title')} size="large" class="statistics" header={header} bare>
      {settings.value.showStatistics ? (
        <Pages />
      ) : (
        <Empty icon={EyeOff} title={t('statistics-hidden')}>
          <p class="soft">{t('statistics-hidden-help')}</p>
          <Button onClick={() => changeSettings({ showStatistics: true })}>
            {t('statistics-show')}
          </Button>
        </Empty>
      )}
    </Dialog>
  );
}

function Pages() {
  const [page, setPage] = useState(allGames);
  const [resets, setResets] = useState(0);
  const shown = useAnswer(async () => {
    const answer = await bridge.call('statistics', { scope: page.scope });
    return answer.ok ? succeed({ page, statistics: answer.value }) : answer;
  }, [page, resets]);
  if (!shown) return null;
  if (shown.statistics.variants.length === 0) {
    return (
      <Empty icon={ChartColumn} title={t('statistics-empty')}>
        <p class="soft">{t('statistics-empty-help')}</p>
      </Empty>
    );
  }
  const onReset = () => {
    setPage(allGames());
    setResets(resets + 1);
  };
  return (
    <Tabs
      vertical
      label={t('statistics-games')}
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
          {t('statistics-past-games')}
        </Button>
        {scope !== 'house' && (
          <Button tone="quiet" onClick={() => setAsking(true)}>
            {t('statistics-reset')}
          </Button>
        )}
      </div>
      <TallyFigures tally={tally} scope={scope} />
      <Chart timeline={timeline} />
      <Accuracy scope={scope} />
      {!variant && rows.length > 0 && <TallyTable rows={rows} />}
      {scope === 'standard' && rows.length < variants.length && (
        <p class="note">{t('statistics-house-rules-apart')}</p>
      )}
      {isAsking && (
        <Confirm
          title={
            variant
              ? t('statistics-reset-title', { variant: label })
              : t('statistics-reset-all-title')
          }
          action={t('statistics-reset-confirm')}
          onAnswer={answer}
        >
          <p>{t('statistics-reset-warning', { count: doomed })}</p>
          {settings.value.showCollection && <p>{t('statistics-reset-awards')}</p>}
        </Confirm>
      )}
    </div>
  );
}
