/**
 * Writes the keys for the benchmark of the busiest scene, and prints the command that measures it:
 *
 *     npx tsx --conditions jamjar-source test/midlets/planet-war/busiest-scene.ts planet-war.keys
 *
 * The bot plays to the last level. There it splits every planet and spares all else until the whole script is on the
 * screen, and then wears down the big saucers.
 * The keys are not committed, since any change in what work costs on the handset would put them out of step.
 */
import { writeFileSync } from 'node:fs';
import { launchSuite } from 'jamjar';
import { ARRIVAL_FRAMES, FRAMES_PER_SECOND } from '../../../midlets/planet-war/src/rules/tuning.ts';
import { decide } from './bot.ts';
import { Keypad } from './keypad.ts';
import { FOLDER, LEVELS } from './simulation.ts';

const SCENE_FRAMES = 20 * FRAMES_PER_SECOND;

const path = process.argv[2];
const phone = await launchSuite(FOLDER);
await phone.advance(1500);
const keypad = new Keypad(phone);
const simulation = await keypad.begin();
const fullAt = LEVELS.at(-1).script.at(-1).at * FRAMES_PER_SECOND + ARRIVAL_FRAMES;
const crowd = (battle) => decide(battle, ({ size }) => size === 'large' || size === 'medium');
const harry = (battle) => decide(battle, ({ armour }) => armour > 1);

await keypad.play(decide, ({ level }) => level === LEVELS.length);
await keypad.play(crowd, ({ battle }) => battle.frame === fullAt);
const from = phone.now / 1000;
const { planets, raiders, asteroids } = simulation.battle;
console.log(`${planets.live.length} planets, ${raiders.live.length} armed saucers, ${asteroids.live.length} asteroids`);
await keypad.play(harry, ({ battle }) => battle.frame === fullAt + SCENE_FRAMES);
if (simulation.battle.state !== 'fighting') throw new Error('The bot did not last out the scene');
await keypad.frame();

writeFileSync(path, keypad.presses.join('\n'));
console.log(`npm run bench -- game midlets/planet-war ${path} --from ${from} --throttle 1,4`);
