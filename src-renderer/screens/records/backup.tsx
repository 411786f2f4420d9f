import './records.css';
import { Download, Upload } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { fail, succeed, type Result } from '#shared/result';
import { bridge } from '../../bridge/client';
import { pickFile, saveFile } from '../../bridge/files';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Field } from '../../components/field';
import { Switch } from '../../components/switch';
import { refreshLibrary } from '../../state/library';
import { worded } from '../../text/words';
import { describeExport, describeImport } from './backup-words';
import { readBackupText } from './backup-text';

async function exportBackup(): Promise<Result<string>> {
  const exported = await bridge.call('exportBackup');
  if (!exported.ok) return exported;
  saveFile(exported.value.fileName, exported.value.text);
  return succeed(describeExport(exported.value));
}

async function importBackup(file: File, withSettings: boolean): Promise<Result<string>> {
  const refuse = (cause: string) => fail(`${cause} Nothing has been changed.`);
  const text = await readBackupText(file);
  if (!text.ok) return refuse(worded(text.error));
  const imported = await bridge.call('importBackup', { text: text.value, withSettings });
  if (!imported.ok) return refuse(imported.error);
  await refreshLibrary();
  return succeed(describeImport(imported.value));
}

export function BackupScreen() {
  const [withSettings, setWithSettings] = useState(true);
  const [report, setReport] = useState<Result<string>>(succeed(''));
  const [isBusy, setBusy] = useState(false);

  async function run(doing: string, work: () => Promise<Result<string>>) {
    setBusy(true);
    setReport(succeed(doing));
    setReport(await work());
    setBusy(false);
  }
  async function chooseFile() {
    const file = await pickFile('.json,application/json');
    if (file) await run(`Importing ${file.name}…`, () => importBackup(file, withSettings));
  }

  return (
    <Dialog title="Backup" size="small" class="form-dialog">
      <Field
        label="Export everything"
        help="One file with your past games, daily calendar, games in progress, favourites and settings."
      >
        <Button
          icon={Download}
          aria-disabled={isBusy}
          onClick={() => run('Gathering your games…', exportBackup)}
        >
          Export…
        </Button>
      </Field>
      <Field
        label="Import a backup"
        help="Adds to what is here. No game is removed, and none is counted twice."
      >
        <Button icon={Upload} aria-disabled={isBusy} onClick={chooseFile}>
          Import…
        </Button>
      </Field>
      <Switch label="Import its settings too" checked={withSettings} onChange={setWithSettings} />
      <p class={report.ok ? 'backup-report' : 'backup-report refused'} role="status">
        {report.ok ? report.value : worded(report.error)}
      </p>
    </Dialog>
  );
}
