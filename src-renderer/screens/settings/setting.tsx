import type { ComponentChildren } from 'preact';
import type { Settings } from '#shared/bridge/settings';
import { Field } from '../../components/field';
import { Segmented, type Choice } from '../../components/segmented';
import { Select } from '../../components/select';
import { Switch } from '../../components/switch';
import { changeSettings, settings } from '../../state/settings';

type FlagName = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];
type ChoiceName = {
  [Name in keyof Settings]: Settings[Name] extends string ? Name : never;
}[keyof Settings];

export function FlagSetting(props: { name: FlagName; label: string; help?: string }) {
  const { name, ...words } = props;
  return (
    <Switch
      {...words}
      checked={settings.value[name]}
      onChange={(checked) => void changeSettings({ [name]: checked })}
    />
  );
}

interface ChoiceSettingProps<Name extends ChoiceName> {
  name: Name;
  label: string;
  help?: string;
  /** Every value's label, in the order shown. */
  labels: Record<Settings[Name], string>;
  picture?: (value: Settings[Name]) => ComponentChildren;
}

export function ChoiceSetting<Name extends ChoiceName>(props: ChoiceSettingProps<Name>) {
  const { name, label, help, labels, picture } = props;
  const choices = (Object.keys(labels) as Settings[Name][]).map((value) => ({
    value,
    label: labels[value],
    picture: picture?.(value),
  }));
  return (
    <Field label={label} help={help}>
      <Segmented
        label={label}
        choices={choices}
        value={settings.value[name]}
        onChange={(value) => void changeSettings({ [name]: value })}
      />
    </Field>
  );
}

interface ListSettingProps<Name extends keyof Settings> {
  name: Name;
  label: string;
  help?: string;
  choices: readonly Choice<Settings[Name]>[];
}

/** For more choices than fit in a row. */
export function ListSetting<Name extends keyof Settings>(props: ListSettingProps<Name>) {
  const { name, label, help, choices } = props;
  return (
    <Field label={label} help={help}>
      <Select
        label={label}
        choices={choices}
        value={settings.value[name]}
        onChange={(value) => void changeSettings({ [name]: value })}
      />
    </Field>
  );
}
