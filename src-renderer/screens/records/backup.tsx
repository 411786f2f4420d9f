import './records.css';
import { Download, Upload } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { message, type Text } from '#shared/messages/message';
import { fail, succeed, type Result } from '#shared/result';
import { bridge } from '../../bridge/client';
import { isLostHost } from '../../bridge/create-bridge';
import { pickFile, saveFile } from '../../bridge/files';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Field } from '../../components/field';
import { Switch } from '../../components/switch';
import { refreshLibrary } from '../../state/library';
import { t, worded } from '../../text/words';
import { readBackupText } from './backup-text';
import { describeExport, describeImport } from './backup-words';
import { SetAsideGames } from './set-aside';

async function exportBackup(): Promise<Result<Text>> {
  const exported = await bridge.call('exportBackup');
  if (!exported.ok) return exported;
  saveFile(exported.value.fileName, exported.value.text);
  return succeed(describeExport(exported.value));
}

async function importBackup(file: File, withSettings: boolean): Promise<Result<Text>> {
  const text = await readBackupText(file);
  if (!text.ok) return fail(message('backup-screen-refused', { cause: text.error }));
  const imported = await bridge.call('importBackup', { text: text.value, withSettings });
  // Only the main process knows how far an import got, and its own refusals say so.
  if (!imported.ok) return isLostHost(imported) ? fail(message('backup-screen-cut-off')) : imported;
  await refreshLibrary();
  return succeed(describeImport(imported.value));
}

export function BackupScreen() {
  const [withSettings, setWithSettings] = useState(true);
  const [report, setReport] = useState<Result<Text>>(succeed(''));
  const [isBusy, setBusy] = useState(false);

  async function run(doing: Text, work: () => Promise<Result<Text>>) {
    setBusy(true);
    setReport(succeed(doing));
    setReport(await work());
    setBusy(false);
  }
  async function chooseFile() {
    const file = await pickFile('.json,application/json');
    if (!file) return;
    const doing = message('backup-screen-importing', { fileName: file.name });
    await run(doing, () => importBackup(file, withSettings));
  }

  return (
    <Dialog title={t('backup-screen-title')} size="small" class="form-dialog">
      <Field label={t('backup-screen-export')} help={t('backup-screen-export-help')}>
        <Button
          icon={Download}
          aria-disabled={isBusy}
          onClick={() => run(message('backup-screen-exporting'), exportBackup)}
        >
          {t('backup-screen-export-button')}
        </Button>
      </Field>
      <Field label={t('backup-screen-import')} help={t('backup-screen-import-help')}>
        <Button icon={Upload} aria-disabled={isBusy} onClick={chooseFile}>
          {t('backup-screen-import-button')}
        </Button>
      </Field>
      <Switch
        label={t('backup-screen-with-settings')}
        checked={withSettings}
        onChange={setWithSettings}
      />
      <p class={report.ok ? 'backup-report' : 'backup-report refused'} role="status">
        {worded(report.ok ? report.value : report.error)}
      </p>
      <SetAsideGames after={report} />
    </Dialog>
  );
}
