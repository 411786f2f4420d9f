import { ChevronDown, ChevronRight } from 'lucide-preact';
import { Fragment } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../components/button';
import { t } from '../../text/words';
import { QuestionField } from './question-field';
import type { Question } from './questions';
import type { Value } from './schema';
import type { Section } from './sections';

interface SectionProps extends Section {
  errors: ReadonlyMap<Question | undefined, string>;
  onAnswer: (target: string, value: Value) => void;
}

/** Which record of a list a question is about, counted from 1. */
const recordOf = (question?: Question) =>
  Number(/\.(\d+)/.exec(question?.path ?? '')?.[1] ?? -1) + 1;

export function QuestionSection({ name, first, more, errors, onAnswer }: SectionProps) {
  const heading = useId();
  const [isUnfolded, setUnfolded] = useState(false);
  const hidesFault = more.some((question) => errors.has(question));
  useLayoutEffect(() => {
    if (hidesFault) setUnfolded(true);
  }, [hidesFault]);
  const hasSeveral = [...first, ...more].some((question) => recordOf(question) > 1);

  const hasShape = [...first, ...more].some(
    ({ target, answer }) => target === 'tableau.shape' && answer,
  );

  const fields = (questions: Question[]) =>
    questions.map((question, at) => {
      const number = recordOf(question);
      const beginsRecord = hasSeveral && number > 0 && number !== recordOf(questions[at - 1]);
      return (
        <Fragment key={question.path}>
          {beginsRecord && <h4>{t('editor-record', { section: name, number })}</h4>}
          <QuestionField
            question={question}
            hasShape={hasShape}
            error={errors.get(question)}
            onAnswer={(value) => onAnswer(question.target, value)}
          />
        </Fragment>
      );
    });
  return (
    <section class="editor-section" aria-labelledby={heading}>
      <h3 id={heading} class="eyebrow">
        {t(`editor-section-${name}`)}
      </h3>
      {fields(first)}
      {more.length > 0 && (
        <Button
          tone="quiet"
          class="editor-more"
          icon={isUnfolded ? ChevronDown : ChevronRight}
          aria-expanded={isUnfolded}
          aria-describedby={heading}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {t('editor-more', { count: more.length })}
        </Button>
      )}
      {isUnfolded && fields(more)}
    </section>
  );
}
