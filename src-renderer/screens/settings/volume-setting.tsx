import { Field } from '../../components/field';
import { changeSettings, settings } from '../../state/settings';
import { formatPercent } from '../../text/format';
import { t } from '../../text/words';

/** Silence is the Sound switch's to choose, so the slider stops short of it. */
export function VolumeSetting() {
  const { sound, volume } = settings.value;
  const label = t('settings-volume');
  return (
    <Field label={label}>
      <input
        class="slider"
        type="range"
        min={10}
        max={100}
        step={10}
        value={volume}
        disabled={!sound}
        aria-label={label}
        aria-valuetext={formatPercent(volume / 100)}
        onChange={(event) => void changeSettings({ volume: event.currentTarget.valueAsNumber })}
      />
    </Field>
  );
}
