import { expect, test } from 'vitest';
import { objection } from '../../build/lint/layers';

test.each([
  ['src-shared/rules/deal.ts', '../play/view', 'only lower layers'],
  ['src-shared/solver/hints/hint.ts', '#shared/bridge/assist', 'only lower layers'],
  ['src-main/services/table/table.ts', '../../host/router', 'only lower layers'],
  ['src-renderer/table/input/hand.ts', '../../bridge/client', 'only lower layers'],
  ['src-renderer/table/input/hand.ts', '../access/speech', 'only lower layers'],
  ['src-renderer/table/scene/scene.ts', '../table', 'only lower layers'],
  ['src-renderer/table/table.ts', '#shared/rules/vocabulary', 'knows no rules'],
  ['src-renderer/table/picture.ts', '#shared/play/opening-view', 'knows no rules'],
  ['src-renderer/shell/app.tsx', '#shared/games/catalogue', 'entry point'],
  ['src-shared/games/registry.ts', './families/golf', 'entry point'],
  ['src-main/host/router.ts', 'electron', 'Electron host'],
  ['src-shared/cards/card.ts', 'node:fs', 'no Node'],
  ['src-renderer/main.tsx', '../src-main/host/folders', 'may not import src-main'],
  ['build/survey/survey.ts', '../../tests/support/given', 'may not import tests'],
  ['src-shared/unheard-of/thing.ts', '../cards/card', 'Give unheard-of a layer'],
])('%s may not import %s', (file, specifier, reason) => {
  expect(objection(file, specifier)).toContain(reason);
});

test.each([
  ['src-shared/play/play.ts', '../result'],
  ['src-main/services/assist/assist.ts', '../solver/jobs'],
  ['src-renderer/table/input/hand.ts', '../scene/scene'],
  ['src-main/cli/main.ts', '#shared/games/catalogue'],
  ['build/survey/survey.ts', '#shared/games/catalogue'],
])('%s may import %s', (file, specifier) => {
  expect(objection(file, specifier)).toBeUndefined();
});
