/** Distances are in pixels, times in frames, and angles in 64ths of a turn. */

export interface TankModel {
  readonly speed: number;
  readonly range: number;
}

/** Shells that leave together, in a fan. */
export interface Salvo {
  readonly shells: number;
  /** The angle between neighbours. */
  readonly spread: number;
  readonly speed: number;
}

export interface EnemyKind {
  /** One that patrols stops to aim, one that weaves fires as it goes, and one that hunts homes on the player. */
  readonly drive: 'patrols' | 'weaves' | 'stands' | 'hunts';
  readonly speed: number;
  readonly armor: number;
  readonly points: number;
  readonly gun?: Salvo & { readonly reload: number };
}

/** For each of three enemies: its lane, as a part of the screen's width, and how far it lags behind. */
export type Formation = readonly (readonly [lane: number, lag: number])[];

/** `at` is how far the ground has scrolled. */
export type Wave = readonly [at: number, formation: Formation, EnemyKind, EnemyKind, EnemyKind];

export interface Attack extends Salvo {
  /** Where the salvos leave, from the boss's centre. Each is mirrored on the left unless it is in the middle. */
  readonly muzzle: readonly [x: number, y: number];
  /** The angle from straight down of each salvo in turn, or how many to aim at the player. */
  readonly salvos: readonly number[] | number;
  readonly interval: number;
}

export interface BossModel {
  readonly armor: number;
  readonly points: number;
  readonly speed: number;
  /** How far it swings to each side of the player, and how far it lunges forward between attacks. */
  readonly sway: number;
  readonly lunge: number;
  readonly attacks: readonly Attack[];
}

/**
 * The land from a row of the map's grid until the next stretch: its first and last columns. Rows count from the level's
 * end, and columns from its middle.
 */
export type Stretch = readonly [row: number, left: number, right: number];

export interface Level {
  /** How far the ground scrolls. */
  readonly length: number;
  readonly land: readonly Stretch[];
  readonly tank: TankModel;
  /** In the order of the rows of the level's sheet of enemies. */
  readonly enemies: readonly EnemyKind[];
  readonly waves: readonly Wave[];
  readonly aircraft: { readonly armor: number; readonly reload: number };
  readonly boss: BossModel;
}
