import { slot } from '../../../api/core/context.ts';
import { Manager } from '../../../api/javax/microedition/media/Manager.ts';
import type { Player } from '../../../api/javax/microedition/media/Player.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { newObject } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { DEFAULT_BPM, isValidStep, SCORE_CONSTANTS, type Step, toneSequenceOf } from './score.ts';

const PACKAGE = 'com/siemens/mp/game';
const MAX_STEPS = 1024;

interface Score extends JavaObject {
  steps: Step[];
  bpm: number;
}

/** One melody plays at a time. */
const buzzer = slot('siemens.melody', () => ({ player: null as Player | null }));

function stop(): void {
  buzzer().player?.close();
  buzzer().player = null;
}

function append(self: Score, tone: number, length: number): void {
  checkArgument(isValidStep([tone, length]), `${tone}, ${length} is not a note`);
  checkArgument(self.steps.length < MAX_STEPS, 'The melody is full');
  self.steps.push([tone, length]);
}

export const melodyComposerClass = javaClass<Score>(`${PACKAGE}/MelodyComposer`)
  .constants(Object.fromEntries(Object.entries(SCORE_CONSTANTS).map(([name, value]) => [`int ${name}`, value])))
  .state({ steps: null, bpm: DEFAULT_BPM })
  .methods({
    'new()': (self) => Object.assign(self, { steps: [] }),
    'new(int[] notes, int bpm)': (self, pairs, bpm) => {
      Object.assign(self, { steps: [], bpm });
      for (let i = 1; i < pairs.length; i += 2) append(self, pairs[i - 1], pairs[i]);
    },
    'static int maxLength()': () => MAX_STEPS,
    'int length()': (self) => self.steps.length,
    'void setBPM(int bpm)': (self, bpm) => Object.assign(self, { bpm }),
    'void appendNote(int note, int length) throws Exception': append,
    'void resetMelody()': (self) => Object.assign(self, { steps: [] }),
    'Melody getMelody()': ({ steps, bpm }) => newObject<Score>(`${PACKAGE}/Melody`, { steps: [...steps], bpm }),
  });

export const melodyClass = javaClass<Score>(`${PACKAGE}/Melody`)
  .state({ steps: null, bpm: DEFAULT_BPM })
  .methods({
    'static void stop()': stop,
    'void play()': ({ steps, bpm }) => {
      stop();
      const sequence = toneSequenceOf(steps, bpm);
      if (!sequence) return;
      const player = Manager.createPlayer(sequence.bytes);
      buzzer().player = player;
      player.setLoopCount(sequence.isEndless ? -1 : 1);
      player.start();
    },
  });
