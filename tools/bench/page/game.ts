/** The phone's own page, with its keyboard, pacing, sound and drawing, and what the benchmark needs to watch it. */
import { h, render } from 'preact';
import { downloadBytes } from '../../web/download.ts';
import { AppContext } from '../../web/page/components/app-context.ts';
import { Page } from '../../web/page/components/page.tsx';
import { listenToKeyboard } from '../../web/page/input/keyboard.ts';
import { App } from '../../web/page/model/app.ts';
import { PhoneWorker } from '../../web/page/model/worker.ts';
import type { WorkerApi } from '../../web/protocol.ts';
import type { Answer, GamePage, GameRun, Timings } from '../game-run.ts';
import { type BenchPhone, sharedTime } from './bench-phone.ts';
import { keepToOneThread } from './one-thread.ts';

const app = new App();
const { session } = app;
/** When each picture was put on the canvas, and when the animation frame that shows it came. */
let pictures: { drawnAt: number; seenAt: number }[] = [];
/** While the phone is watched, each call on it is a step. */
let calls = 0;
let key = { at: 0, stepsBefore: 0 };

const { call } = PhoneWorker.prototype;
PhoneWorker.prototype.call = function <Result>(task: (phone: WorkerApi) => Promise<Result>) {
  return (call<Result>).call(this, (phone) => {
    calls++;
    return task(phone);
  });
};

async function ask<Result>(call: (phone: BenchPhone) => Promise<Result>): Promise<Result> {
  return (await session.ask((phone) => call(phone as BenchPhone))) as Result;
}

/** Calls run in order, so after this one the page's pictures and the phone's steps begin together. */
function startWatching(first: (phone: BenchPhone) => Promise<unknown>): Promise<void> {
  return ask(async (phone) => {
    await first(phone);
    pictures = [];
    calls = 0;
    session.isPaused.value = false;
  });
}

function stopWatching(): ReturnType<BenchPhone['takeSteps']> {
  session.isPaused.value = true;
  return ask((phone) => phone.takeSteps());
}

async function prepare(run: GameRun, { inWorker }: { inWorker: boolean }): Promise<void> {
  if (!inWorker) await keepToOneThread();
  render(h(AppContext.Provider, { value: app }, h(Page, null)), document.body);
  addEventListener('keydown', ({ timeStamp }) => {
    key = { at: sharedTime(timeStamp), stepsBefore: calls };
  });
  listenToKeyboard(app);
  session.frame.subscribe(() => {
    const picture = { drawnAt: sharedTime(), seenAt: Number.NaN };
    pictures.push(picture);
    requestAnimationFrame(() => {
      picture.seenAt = sharedTime();
    });
  });
  app.settings.chooseOwn(JSON.stringify(run.profile));
  session.isPaused.value = true;
  await session.start();
  const jar = await downloadBytes(new URL(run.jarPath, location.href));
  await ask((phone) => phone.stage(run, jar));
}

async function play(realMs: number): Promise<Timings> {
  await startWatching((phone) => phone.takeSteps());
  await new Promise((resolve) => setTimeout(resolve, realMs));
  const steps = await stopWatching();
  const [first, last] = [steps[0], steps[steps.length - 1]];
  return {
    realMs: last.beganAt - first.beganAt,
    handsetMs: last.now - first.now,
    shownAt: pictures.map(({ drawnAt }) => drawnAt),
    busyMs: steps.reduce((sum, { busyMs }) => sum + busyMs, 0),
  };
}

async function endTrial(): Promise<Answer | null> {
  const steps = await stopWatching();
  await new Promise(requestAnimationFrame);
  const changed = await ask((phone) => phone.findChange());
  if (changed === null) return null;
  const begunBefore = steps[key.stepsBefore - 1].frames;
  const showing = steps.filter(({ hasPicture }) => hasPicture).findIndex(({ frames }) => frames >= changed);
  return showing < 0 ? null : { frames: changed - begunBefore, ms: pictures[showing].seenAt - key.at };
}

const beginTrial = (): Promise<void> => startWatching((phone) => phone.beginTrial());

Object.assign(globalThis, { game: { prepare, play, beginTrial, endTrial } satisfies GamePage });
