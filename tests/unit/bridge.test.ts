import { afterEach, expect, test, vi } from 'vitest';
import { calls } from '#shared/bridge/contract';
import { succeed } from '#shared/result';
import { Router } from '../../src-main/host/router';
import { createBridge } from '../../src-renderer/bridge/create-bridge';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** A bridge to a router whose calls are answered only when the test says. */
function connect(saved = async () => {}) {
  const started = [];
  const router = new Router({
    handle: (name) =>
      new Promise((resolve) => started.push({ name, finish: () => resolve(succeed(name)) })),
    saved,
  });
  const bridge = createBridge((receive) => {
    const line = router.connect(receive);
    return (message) => line.receive(message);
  });
  return { bridge, started, router };
}
const nextTurn = () => new Promise(setImmediate);
/** The router lets the event loop turn between two calls. */
const settled = () => nextTurn().then(nextTurn);

test('a call does not start until the one before it is answered', async () => {
  const { bridge, started } = connect();
  const answers = [bridge.call('undo'), bridge.call('redo')];
  await settled();
  expect(started.map(({ name }) => name)).toEqual(['undo']);
  started[0].finish();
  await settled();
  started[1].finish();
  expect(await Promise.all(answers)).toEqual([succeed('undo'), succeed('redo')]);
});

test('nothing is confirmed until it is saved, and later calls do not wait for that', async () => {
  let finishSaving;
  const saving = new Promise((resolve) => (finishSaving = resolve));
  const { bridge, started, router } = connect(() => saving);
  const heard = [];
  bridge.on('notice', () => heard.push('notice'));
  for (const name of ['undo', 'redo']) {
    void bridge.call(name).then(() => heard.push(name));
    await settled();
    started.at(-1).finish();
  }
  await settled();
  router.emit('notice', {});
  await settled();
  expect([started.length, heard]).toEqual([2, []]);
  finishSaving();
  await settled();
  expect(heard).toEqual(['undo', 'redo', 'notice']);
});

test('a move does not wait for a background call', async () => {
  const { bridge, started } = connect();
  const slow = Object.keys(calls).find((name) => calls[name].background);
  const [late, undone] = [bridge.call(slow), bridge.call('undo')];
  await settled();
  started[1].finish();
  expect(await undone).toEqual(succeed('undo'));
  started[0].finish();
  expect(await late).toEqual(succeed(slow));
});

test('the other pages and the host hear just the answers that the contract broadcasts', async () => {
  const { bridge, started, router } = connect();
  const heard = { page: [], host: [] };
  router.connect((message) => heard.page.push(message));
  router.on('table', (payload) => heard.host.push(payload));
  const answers = [bridge.call('library'), bridge.call('undo')];
  for (const turn of [0, 1]) await settled().then(() => started[turn].finish());
  await Promise.all(answers);
  expect(heard).toEqual({ page: [{ event: 'table', payload: 'undo' }], host: ['undo'] });
});

test('a page that cannot be answered holds up no other', async () => {
  const { bridge, started, router } = connect();
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const broken = router.connect(() => {
    throw new Error('The page has gone.');
  });
  broken.receive({ id: '1', name: 'undo' });
  const redone = bridge.call('redo');
  for (const turn of [0, 1]) await settled().then(() => started[turn].finish());
  expect(await redone).toEqual(succeed('redo'));
});

test('a lost connection fails its calls, is told of once, and comes back by itself', async () => {
  vi.useFakeTimers();
  const lines = [];
  const bridge = createBridge(
    (receive, lose) => {
      const line = { receive, lose, sent: [] };
      lines.push(line);
      return (message) => line.sent.push(message);
    },
    [100, 100],
  );
  const heard = [];
  bridge.on('notice', ({ tone }) => heard.push(tone));
  bridge.on('table', ({ cause }) => heard.push(cause));

  const unanswered = bridge.call('setVisible', { visible: false });
  for (const turn of [0, 1]) {
    lines[turn].lose();
    await vi.advanceTimersByTimeAsync(100);
  }
  expect((await unanswered).error).toContain('lost touch');
  expect(lines[2].sent).toMatchObject([
    { name: 'ownGames' },
    { name: 'setVisible', argument: { visible: false } },
  ]);
  lines[2].receive({ id: lines[2].sent[0].id, result: succeed([]) });
  lines[2].receive({ id: lines[2].sent[1].id, result: succeed({ cause: 'status' }) });
  await vi.runAllTimersAsync();
  expect(heard).toEqual(['warning', 'info', 'resume']);
});

test("the page uses Electron's channel where there is one", async () => {
  let answer;
  const listen = (receive) => (answer = receive);
  const send = ({ id, name }) => answer({ id, result: succeed(name) });
  vi.stubGlobal('window', { baize: { listen, send } });
  const { bridge } = await import('../../src-renderer/bridge/client');
  expect(await bridge.call('undo')).toEqual(succeed('undo'));
});

test('the event loop turns between calls that came together', async () => {
  const order = [];
  const router = new Router({
    async handle(name) {
      order.push(name);
      setImmediate(() => order.push('turn'));
      return succeed(undefined);
    },
    saved: () => Promise.resolve(),
  });
  const page = router.connect(() => {});
  for (const name of ['undo', 'redo']) page.receive({ id: name, name });
  await router.drain();
  expect(order).toEqual(['undo', 'turn', 'redo', 'turn']);
});

test('a commit gathers a call that arrives meanwhile, but waits for no slow one', async () => {
  const handled = [];
  const router = new Router({
    handle(name) {
      handled.push(name);
      if (name === 'undo') page.receive({ id: 'later', name: 'redo' });
      return name === 'restart' ? new Promise(() => {}) : Promise.resolve(succeed(undefined));
    },
    saved: () => Promise.resolve(),
  });
  const page = router.connect(() => {});
  page.receive({ id: 'first', name: 'undo' });
  await router.gather();
  expect(handled).toEqual(['undo', 'redo']);

  page.receive({ id: 'slow', name: 'restart' });
  await router.gather();
  expect(handled).toEqual(['undo', 'redo', 'restart']);
});
