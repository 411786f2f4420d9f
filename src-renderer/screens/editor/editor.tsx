import './editor.css';
import { Play } from 'lucide-preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Game } from '#shared/games/game';
import { checkName } from '#shared/games/own/check-design';
import { LONGEST_NAME } from '#shared/games/own/game-file';
import { designOf } from '#shared/games/own/own-game';
import { gameFrom, ownIdOf } from '#shared/games/own/same-rules';
import { gameName } from '#shared/games/words';
import { inspectRules } from '#shared/rules/check-rules';
import type { Fault } from '#shared/rules/faults';
import { MOST } from '#shared/rules/limits';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Field } from '../../components/field';
import { games } from '../../state/games';
import type { ScreenProps } from '../../state/screens';
import { t, worded } from '../../text/words';
import { withAnswer, type Draft } from './answers';
import { Preview } from './preview';
import { questionAt, questionsOn } from './questions';
import { saveGame } from './save';
import { QuestionSection } from './section';
import { inSections } from './sections';
import { explain } from './words';

interface Work {
  name: string;
  draft: Draft;
}

/** Closing the editor loses nothing: opened on the same rules again, it carries on. */
const unsaved = new Map<string, Work>();

/** Numbered, if a game already has it. */
function firstName(model: Game): string {
  const taken = new Set(games.value.list().map(({ name }) => name));
  const plain = t('editor-first-name', { game: gameName(model) });
  for (let number = 1; ; number++) {
    const ending = number === 1 ? '' : ` ${number}`;
    const name = plain.slice(0, LONGEST_NAME - ending.length) + ending;
    if (!taken.has(name)) return name;
  }
}

export function EditorScreen({ game, edits = false }: ScreenProps['editor']) {
  const key = [game.id, ownIdOf(game.rules), edits].join();
  const start = useMemo((): Work => {
    return { name: edits ? game.name : firstName(game), draft: game.rules as Draft };
  }, []);
  const [work, setWork] = useState(unsaved.get(key) ?? start);
  const [refusal, setRefusal] = useState<string>();
  const form = useRef<HTMLDivElement>(null);
  const { name, draft } = work;

  const { rules, faults } = useMemo(() => inspectRules(draft), [draft]);
  const sound = useRef(game.rules);
  sound.current = rules ?? sound.current;
  const shown = useMemo(
    () => gameFrom({ ...designOf(game), rules: sound.current }),
    [sound.current],
  );
  const questions = useMemo(() => questionsOn(draft), [draft]);
  const atStart = useMemo(() => questionsOn(start.draft), []);
  const errors = new Map(
    faults
      .toReversed()
      .map((fault) => [questionAt(questions, fault.field), worded(explain(fault))]),
  );
  const named = checkName(name);

  function change(next: Work) {
    unsaved.set(key, next);
    setWork(next);
    setRefusal(undefined);
  }

  function goTo(path = 'name') {
    const row = form.current!.querySelector(`[data-question="${path}"]`);
    row?.scrollIntoView({ block: 'center' });
    row?.querySelector<HTMLElement>('input, select, button')?.focus({ preventScroll: true });
  }
  const show = ({ field }: Fault) => goTo(questionAt(questions, field)?.path);

  const isSaving = useRef(false);
  async function save(plays: boolean) {
    if (!rules) return show(faults[0]);
    if (!named.ok) return goTo();
    if (isSaving.current) return;
    isSaving.current = true;
    const saved = await saveGame(
      { ...designOf(game), name, rules },
      edits ? game : undefined,
      plays,
    );
    isSaving.current = false;
    if (saved.ok) return void unsaved.delete(key);
    setRefusal(saved.error);
    goTo();
  }

  const footer = (
    <>
      <Button
        tone="quiet"
        class="editor-reset"
        aria-disabled={work === start}
        onClick={() => change(start)}
      >
        {t('editor-reset')}
      </Button>
      <Button onClick={() => save(false)}>{t('editor-save')}</Button>
      <Button tone="primary" icon={Play} onClick={() => save(true)}>
        {t('editor-save-and-play')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('editor-title', { edits })} size="full" class="editor" footer={footer} bare>
      <div ref={form} class="editor-form">
        <div class="question" data-question="name">
          <Field label={t('editor-name')} error={named.ok ? refusal : worded(named.error)}>
            <input
              class="input editor-name"
              autofocus
              autocomplete="off"
              maxLength={LONGEST_NAME}
              aria-label={t('editor-name')}
              aria-invalid={!named.ok}
              value={name}
              onInput={(event) => change({ draft, name: event.currentTarget.value })}
            />
          </Field>
        </div>
        {edits && <p class="note">{t('editor-edit-note')}</p>}
        {inSections(questions, atStart).map((section) => (
          <QuestionSection
            {...section}
            key={section.name}
            errors={errors}
            onAnswer={(target, value) => change({ name, draft: withAnswer(draft, target, value) })}
          />
        ))}
        <p class="note">
          {t('editor-limits', {
            decks: MOST.decks,
            piles: MOST.piles,
            cards: MOST.dealtToPile,
            cells: MOST.cells,
          })}
        </p>
      </div>
      <Preview game={shown} edited={edits ? game.id : undefined} faults={faults} onShow={show} />
    </Dialog>
  );
}
