/** The types of the files in `res/data/`. */
import type { AnimationSheet, TileMap } from 'jamjar/readers';

/** The rules advance in steps of this length. Speeds are in pixels a step. */
export const TICK_MS = 50;

/**
 * All that the hero has and has done, by name: coins, items, skills, monsters slain (`slain-toad`) and the story's
 * flags. What is not there counts as 0.
 */
export type Counts = Record<string, number>;

export type Slot = 'weapon' | 'armour' | 'charm';
export type Skill = 'whirl' | 'wave';

export interface Stats {
  health: number;
  qi: number;
  attack: number;
  defence: number;
}

/** Equipment adds its stats while it is worn, and a potion restores its health and qi. */
export interface Item extends Partial<Stats> {
  kind: Slot | 'potion' | 'keepsake';
  price?: number;
}

export interface HeroKind {
  speed: number;
  base: Stats;
  perLevel: Stats;
  /** The experience needed to advance from each level. */
  levels: number[];
  skills: Record<Skill, { qi: number; power: number }>;
  startsWith: Counts;
  wears: Partial<Record<Slot, string>>;
}

/** One way to attack. */
export interface Move {
  /** The animation, whose `hit` slice says when and where it lands. */
  tag: string;
  /** It starts when the hero is this near. */
  range: number;
  /** A multiplier for the monster's attack. */
  power?: number;
  /** How fast the monster moves on the striking frames. */
  lunge?: number;
  /** Thrown at the hero, in place of a blow. */
  missile?: string;
  /** How many spikes it raises around the hero. */
  spikes?: number;
}

export interface Phase {
  /** It begins when this fraction of the monster's health is left. */
  from: number;
  speed: number;
  /** The pause between moves, in milliseconds. */
  rest: number;
  /** Used in turn. */
  moves: Move[];
  /** The monsters that join in as it begins. */
  summons?: string[];
}

export interface MonsterKind {
  health: number;
  attack: number;
  defence: number;
  experience: number;
  coins: number;
  gait: 'walk' | 'hop' | 'circle' | 'hover';
  /** What makes it flinch: any blow, a blow while it is not attacking, only a skill, or nothing. */
  flinches: 'always' | 'at-rest' | 'skills' | 'never';
  phases: Phase[];
  /** The chance of each item. */
  drops?: Counts;
  /** Given straight to the hero when it dies. */
  prize?: Counts;
  /** The event that starts when it has died. */
  event?: string;
  /** A boss waits for this flag, and the fight lasts until it dies. */
  duel?: string;
}

/** One way that an event can go. The first whose conditions hold is taken. */
export interface Branch {
  needs?: Counts;
  until?: string;
  /** The name of a dialogue. */
  say?: string;
  /** Changes to the counts, made once the dialogue is over. */
  add?: Counts;
  next?: 'shop' | 'rest' | 'home' | 'ending';
}

export interface QuestStep {
  /** The step is done when this count reaches `count`, by default 1. Its text is `goal-` and this name. */
  goal: string;
  count?: number;
  area: string;
  /** The monsters, villagers or events that the pointer leads to. */
  targets: string[];
}

export interface Quest {
  /** The flag that puts it in the log. The main quest has none. */
  starts?: string;
  steps: QuestStep[];
}

export interface AreaKind {
  name: string;
  music: string;
  /** The colour of the particles in the air, in hexadecimal. */
  motes: string;
}

export interface GameData {
  hero: HeroKind;
  items: Record<string, Item>;
  monsters: Record<string, MonsterKind>;
  events: Record<string, Branch[]>;
  quests: Record<string, Quest>;
  /** In the order that the road joins them. */
  areas: AreaKind[];
  shop: string[];
}

/** Where the rules get their maps and animations. They need no images. */
export interface Library {
  readonly data: GameData;
  map(name: string): TileMap;
  sheet(name: string): AnimationSheet;
}
