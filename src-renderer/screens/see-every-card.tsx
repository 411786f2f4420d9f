import './see-every-card.css';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../components/button';
import { Dialog } from '../components/dialog';
import { isTableBanked, showsBankroll } from '../state/score';
import { closeScreen, type ScreenProps } from '../state/screens';
import { view } from '../state/table';
import { t, worded } from '../text/words';

/** Asked once in a game, before the first help that sees every card. */
export function SeeEveryCardScreen({
  attempt,
  action,
  terms,
  note,
  proceed,
}: ScreenProps['seeEveryCard']) {
  // Another tab or a second launch may change the game, and the question was about this one.
  const isStale = view.value.attempt !== attempt;
  useLayoutEffect(() => {
    if (isStale) closeScreen();
  }, [isStale]);

  function agree() {
    closeScreen();
    proceed();
  }

  const footer = (
    <>
      <Button onClick={closeScreen}>{t('button-cancel')}</Button>
      <Button tone="primary" autofocus onClick={agree}>
        {worded(action)}
      </Button>
    </>
  );
  return (
    <Dialog title={t('consent-title')} size="small" isQuestion footer={footer}>
      <p>{terms ? worded(terms) : t('consent-terms')}</p>
      {view.value.scoreKind === 'money' && isTableBanked() && showsBankroll() && (
        <p class="soft consent-note">{t('consent-bankroll')}</p>
      )}
      {note && <p class="soft consent-note">{worded(note)}</p>}
    </Dialog>
  );
}
