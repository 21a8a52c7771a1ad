/** The whole game, as two sessions of a bot. Each starts at the logo. */

export function* start(bot, choice) {
  yield* bot.await('title');
  yield* bot.choose(choice);
  yield* bot.until('start', () => bot.world !== undefined);
  yield* [[], []];
  yield* bot.settle();
}

function* visit(bot, ...events) {
  for (const event of events) yield* bot.visit(event);
}

/** As far as the bandits' defeat, where it saves and exits. */
export function* firstSession(bot) {
  yield* start(bot, 'new-game');
  yield* visit(bot, 'elder', 'chest-village', 'smith', 'fisher', 'child');
  yield* bot.buy('padded-coat', 'salve');
  yield* bot.equip('padded-coat');
  yield* bot.travel('wilds');
  yield* visit(bot, 'chest-pond', 'chest-marsh');
  yield* bot.hunt('toad', () => bot.count('slain-toad') >= 8, 'village');
  yield* visit(bot, 'hermit', 'shrine', 'chest-glade');
  yield* bot.equip('tiger-eye');
  yield* bot.hunt('boar', () => bot.count('tusk') >= 5, 'village');
  yield* bot.travel('village');
  yield* visit(bot, 'smith');
  yield* bot.equip('tusk-sword');
  yield* bot.buy(...Array(8).fill('salve'));
  yield* bot.travel('wilds', 'ridge');
  yield* visit(bot, 'chest-ledge', 'cat', 'shrine');
  yield* bot.hunt('chief', () => bot.count('slain-chief') > 0, 'wilds');
  yield* visit(bot, 'chest-camp');
  yield* bot.tap('soft1');
  yield* bot.choose('save-and-exit');
}

/** As far as the door of the Ox King's court. */
export function* secondSession(bot) {
  yield* start(bot, 'continue');
  yield* bot.travel('wilds');
  yield* visit(bot, 'hermit');
  yield* bot.travel('village');
  yield* visit(bot, 'child');
  yield* bot.buy('scale-coat', 'elixir', 'elixir', 'elixir', ...Array(6).fill('salve'));
  yield* bot.equip('scale-coat', 'lucky-knot');
  yield* bot.travel('wilds', 'ridge');
  yield* visit(bot, 'rune-stone');
  yield* bot.travel('cave');
  yield* visit(bot, 'chest-pool', 'west-fire', 'north-fire', 'chest-deep');
  yield* bot.equip('silk-coat');
  yield* visit(bot, 'east-fire', 'shrine');
  yield* bot.travel('hall');
  yield* visit(bot, 'shrine');
}

export function* finale(bot) {
  yield* bot.hunt('ox-king', () => bot.count('slain-ox-king') > 0, 'cave');
  yield* visit(bot, 'altar', 'elder');
  yield* bot.await('the-end');
}

/** Walks up to the boss and swings, with no dodging, skills or potions, until one of them falls. */
export function* brawl(bot) {
  yield* start(bot, 'new-game');
  yield* bot.hunt('ox-king', () => bot.count('duel') > 0, 'cave');
  const isOver = () => bot.seen.screen !== 'play';
  yield* bot.until('end the brawl', isOver, () => {
    const boss = bot.world.monsters.find(({ name }) => name === 'ox-king');
    return [
      !boss || Math.hypot(boss.x - bot.hero.x, (boss.y - bot.hero.y) * 1.4) < 40 ? ['5'] : [bot.keyTowards(boss)],
    ];
  });
}
