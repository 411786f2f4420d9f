import { Minus, Plus } from 'lucide-preact';
import { IconButton } from '../../components/button';
import { Field } from '../../components/field';
import { Select } from '../../components/select';
import { t } from '../../text/words';
import { NumberInput } from './number-input';
import { PilesFields } from './piles-fields';
import type { Question } from './questions';
import type { Scalar, Value } from './schema';
import { answerWords, helpOf, labelOf } from './words';

interface QuestionProps<Asked = Question> {
  question: Asked;
  error?: string;
  hasShape?: boolean;
  onAnswer: (value: Value) => void;
}

export function QuestionField({ question, error, hasShape, onAnswer }: QuestionProps) {
  const { path } = question;
  const Row = question.kind === 'switch' ? 'label' : 'div';
  return (
    <Row class={error ? 'question faulty' : 'question'} data-question={path}>
      {question.kind === 'piles' ? (
        <PilesFields question={question} error={error} hasShape={hasShape} onChange={onAnswer} />
      ) : (
        <Field label={labelOf(path)} help={helpOf(path)} error={error}>
          <Control question={question} onAnswer={onAnswer} />
        </Field>
      )}
    </Row>
  );
}

function Control({ question, onAnswer }: QuestionProps<Exclude<Question, { kind: 'piles' }>>) {
  const { path, answer } = question;
  const label = labelOf(path);
  switch (question.kind) {
    case 'switch':
      return (
        <input
          class="switch"
          type="checkbox"
          role="switch"
          aria-label={label}
          checked={Boolean(answer)}
          onChange={({ currentTarget }) =>
            onAnswer(currentTarget.checked ? question.whenOn : undefined)
          }
        />
      );
    case 'choice':
      return (
        <Select
          label={label}
          choices={question.choices.map((choice) => ({
            value: choice,
            label: answerWords(path, choice.answer)!,
          }))}
          value={question.choices.find((choice) => choice.answer === answer) ?? question.choices[0]}
          onChange={({ value }) => onAnswer(value)}
        />
      );
    case 'number':
      return (
        <NumberInput
          {...question}
          label={label}
          value={answer as number | undefined}
          onChange={onAnswer}
        />
      );
    case 'list':
      return <ListControl question={question} onAnswer={onAnswer} />;
  }
}

function ListControl({ question, onAnswer }: QuestionProps<Question & { kind: 'list' }>) {
  const { path, items, least, most, isRequired } = question;
  const list = (question.answer ?? []) as Scalar[];
  const label = labelOf(path);
  const choices = items.map((value) => ({ value, label: answerWords(path, value)! }));
  // Each new item follows the last, so that a run of cards is a run of clicks.
  const longer = (given: Scalar[]): Scalar[] => {
    const next = [...given, items[(items.indexOf(given.at(-1)!) + 1) % items.length]];
    return next.length < least ? longer(next) : next;
  };
  const isShortest = list.length <= Math.max(least, 1);
  return (
    <div class="question-list" role="group" aria-label={label}>
      {list.map((item, at) => (
        <Select
          key={at}
          label={t('editor-list-item', { label, number: at + 1 })}
          choices={choices}
          value={item}
          onChange={(value) => onAnswer(list.with(at, value))}
        />
      ))}
      <IconButton
        icon={Minus}
        label={t('editor-list-remove')}
        aria-disabled={list.length === 0 || (isRequired && isShortest)}
        onClick={() => onAnswer(isShortest ? undefined : list.slice(0, -1))}
      />
      <IconButton
        icon={Plus}
        label={t('editor-list-add')}
        aria-disabled={list.length >= most}
        onClick={() => onAnswer(longer(list))}
      />
    </div>
  );
}
