import './help.css';
import { plainLabelOf } from '#shared/bridge/commands';
import { Dialog } from '../components/dialog';
import { COMMAND_NAMES, keyCaps, shortcutsOf } from '../commands/shortcuts';
import { TABLE_KEYS } from '../table/keys';
import { worded } from '../text/words';

interface KeyHelp {
  /** Any one of these does it. */
  keys: readonly string[];
  does: string;
}

const GALLERY_KEYS: KeyHelp[] = [
  { keys: ['A–Z'], does: 'Search' },
  { keys: ['Arrows'], does: 'Choose a game' },
  { keys: ['Enter'], does: 'Play it' },
  { keys: ['F1'], does: 'Read its rules' },
];

export function KeysScreen() {
  const commands = COMMAND_NAMES.map((name) => ({
    keys: shortcutsOf(name),
    does: worded(plainLabelOf(name)),
  })).filter(({ keys }) => keys.length > 0);
  return (
    <Dialog title="Keyboard Help" class="keys">
      <div class="key-columns">
        <div>
          <KeyList title="On the table" rows={TABLE_KEYS} />
          <KeyList title="In the gallery" rows={GALLERY_KEYS} />
        </div>
        <KeyList title="Commands" rows={commands} />
      </div>
    </Dialog>
  );
}

function KeyList({ title, rows }: { title: string; rows: readonly KeyHelp[] }) {
  return (
    <section class="key-list">
      <h3 class="eyebrow">{title}</h3>
      <dl>
        {rows.map(({ keys, does }) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{keyCaps(key).join(' + ')}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
