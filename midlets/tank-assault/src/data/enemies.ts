import type { EnemyKind, Formation } from './types.ts';

export const tank: EnemyKind = {
  drive: 'patrols',
  speed: 0.6,
  armor: 3,
  points: 100,
  gun: { shells: 1, spread: 0, speed: 3, reload: 50 },
};
export const buggy: EnemyKind = {
  drive: 'weaves',
  speed: 1.5,
  armor: 1,
  points: 80,
  gun: { shells: 1, spread: 0, speed: 3.6, reload: 60 },
};
export const bunker: EnemyKind = {
  drive: 'stands',
  speed: 0,
  armor: 7,
  points: 200,
  gun: { shells: 2, spread: 2, speed: 2.8, reload: 55 },
};
export const hunter: EnemyKind = { drive: 'hunts', speed: 1.8, armor: 4, points: 250 };
export const launcher: EnemyKind = {
  drive: 'patrols',
  speed: 0.5,
  armor: 4,
  points: 180,
  gun: { shells: 3, spread: 6, speed: 2.6, reload: 75 },
};
export const heavy: EnemyKind = {
  drive: 'patrols',
  speed: 0.4,
  armor: 8,
  points: 300,
  gun: { shells: 2, spread: 2, speed: 3.5, reload: 45 },
};
export const sled: EnemyKind = {
  drive: 'weaves',
  speed: 2.2,
  armor: 2,
  points: 150,
  gun: { shells: 1, spread: 0, speed: 4, reload: 40 },
};

export const abreast: Formation = [
  [0.2, 0],
  [0.5, 0],
  [0.8, 0],
];
export const wedge: Formation = [
  [0.28, 26],
  [0.5, 0],
  [0.72, 26],
];
export const pincer: Formation = [
  [0.12, 0],
  [0.5, 40],
  [0.88, 0],
];
export const leftFile: Formation = [
  [0.22, 0],
  [0.22, 30],
  [0.22, 60],
];
export const rightFile: Formation = [
  [0.78, 0],
  [0.78, 30],
  [0.78, 60],
];
export const fromLeft: Formation = [
  [0.2, 0],
  [0.5, 28],
  [0.8, 56],
];
export const fromRight: Formation = [
  [0.8, 0],
  [0.5, 28],
  [0.2, 56],
];
