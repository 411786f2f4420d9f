import './new-awards.css';
import type { Award } from '#shared/collection/collection';
import { message } from '#shared/messages/message';
import { openScreen } from '../../state/screens';
import { Sentence } from '../../text/sentence';
import { Medal } from './medal';

const MOST_MEDALS = 3;

/** One line, which leads to the awards. */
export function NewAwards({ awards }: { awards: Award[] }) {
  const names = awards.map(({ id }) => message('award-name', { award: id }));
  return (
    <button type="button" class="new-awards" onClick={() => openScreen('awards')}>
      <span class="new-medals">
        {awards.slice(0, MOST_MEDALS).map((award) => (
          <Medal key={award.id} award={award} size={32} />
        ))}
      </span>
      <span>
        <Sentence text={message('awards-new', { names })} />
      </span>
    </button>
  );
}
