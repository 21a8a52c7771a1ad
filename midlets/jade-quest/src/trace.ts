import type { Game } from './game.ts';
import type { Actor } from './rules/actor.ts';
import { ListScreen } from './screens/list-screen.ts';

/** What is on the screen, as data. */
export function observe({ screen, play }: Game): object {
  const world = play?.world;
  const place = ({ x, y, action, age }: Actor): object => ({ x, y, action, age });
  return {
    screen: screen.name,
    list: screen instanceof ListScreen ? { rows: screen.rows.map(({ id }) => id), cursor: screen.cursor } : undefined,
    world: world && {
      area: world.area.name,
      progress: world.progress.state,
      hero: place(world.hero),
      monsters: world.awake.map((monster) => {
        const { name, health, phase, aim } = monster;
        return { ...place(monster), name, health, phase, aim };
      }),
      missiles: world.missiles.map(place),
      pickups: world.pickups.map(place),
    },
  };
}

/** With the attribute `Trace: on`, each frame is printed as a line of JSON, for debugging and for the tests' bot. */
export function trace(game: Game): void {
  console.log(JSON.stringify(observe(game)));
}
