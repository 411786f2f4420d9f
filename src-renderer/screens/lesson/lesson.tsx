import './lesson.css';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { tipsFor } from '#shared/describe/tips';
import type { Game } from '#shared/games/game';
import { hasHouseRules, withHouseRules } from '#shared/games/house-rules';
import { gameName } from '#shared/games/words';
import { lessonFor } from '#shared/lessons/lesson';
import { closestRelative } from '#shared/lessons/relative';
import { bridge } from '../../bridge/client';
import { Dialog } from '../../components/dialog';
import { games } from '../../state/games';
import { closeScreen, type ScreenProps } from '../../state/screens';
import { currentGame, view } from '../../state/table';
import { lessonAnswered } from '../../state/teaching';
import { useAnswer } from '../../state/use-answer';
import { t } from '../../text/words';
import { pagesOf } from './pages';
import { Pupil } from './pupil';
import { Sitting } from './sitting';

/** As a screen it stops the clock, and leaves the game beneath it as it was. */
export function LessonScreen(props: ScreenProps['lesson']) {
  const [{ game, houseRules, onPlay = closeScreen }] = useState(() => ({
    game: currentGame.value,
    houseRules: view.value.houseRules,
    ...props,
  }));
  const [wantsWhole, setWantsWhole] = useState(false);
  const experience = useAnswer(() => bridge.call('experience', { game: game.id }), []);
  const note = (isFinished: boolean) =>
    void bridge.call('noteLesson', { game: game.id, isFinished });
  useLayoutEffect(() => {
    lessonAnswered.value = game.id;
    note(false);
  }, []);

  const taught = useMemo(() => {
    if (!experience) return undefined;
    const known = experience.known.flatMap((id): Game | [] => games.value.find(id) ?? []);
    const rules = withHouseRules(game, houseRules);
    const relative = wantsWhole ? undefined : closestRelative({ ...game, rules }, known);
    const lesson = lessonFor(rules, relative?.rules);
    const [tip] = tipsFor(game.id, hasHouseRules(houseRules));
    const pages = pagesOf(lesson, game, relative, tip);
    return { pupil: new Pupil(game, lesson), pages, relative };
  }, [experience, wantsWhole]);

  return (
    <Dialog
      title={t('lesson-title', { game: gameName(game) })}
      size="full"
      class="lesson"
      header={<p class="soft lesson-practice">{t('lesson-practice')}</p>}
      bare
    >
      {taught && (
        <Sitting
          key={wantsWhole}
          game={game}
          pupil={taught.pupil}
          pages={taught.pages}
          onWhole={taught.relative && (() => setWantsWhole(true))}
          onFinish={() => note(true)}
          onPlay={onPlay}
        />
      )}
    </Dialog>
  );
}
