import './help.css';
import { plainLabelOf } from '#shared/bridge/commands';
import { COMMAND_NAMES, keyCaps, shortcutsOf } from '../commands/shortcuts';
import { Dialog } from '../components/dialog';
import { tableKeys } from '../table/input/keys';
import { t, worded } from '../text/words';

interface KeyHelp {
  /** Any one of these does it. */
  keys: readonly string[];
  does: string;
}

const galleryKeys = (): KeyHelp[] => [
  { keys: [t('keys-letters')], does: t('keys-gallery-search') },
  { keys: [t('keys-arrows')], does: t('keys-gallery-choose') },
  { keys: ['Enter'], does: t('keys-gallery-play') },
  { keys: ['F1'], does: t('keys-gallery-rules') },
];

export function KeysScreen() {
  const commands = COMMAND_NAMES.map((name) => ({
    keys: shortcutsOf(name),
    does: worded(plainLabelOf(name)),
  })).filter(({ keys }) => keys.length > 0);
  return (
    <Dialog title={t('keys-title')} class="keys">
      <div class="key-columns">
        <div>
          <KeyList title={t('keys-on-table')} rows={tableKeys()} />
          <KeyList title={t('keys-in-gallery')} rows={galleryKeys()} />
        </div>
        <KeyList title={t('keys-commands')} rows={commands} />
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
