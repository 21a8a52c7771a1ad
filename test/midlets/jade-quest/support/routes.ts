const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const CORNERS = SIDES.map(([du, dv]) => [du - dv, du + dv]);

/** For each cell that can be walked to from a point, the cell before it on the way. The nearest come first. */
export function flood(terrain, from, isGoal = () => false) {
  const { width } = terrain;
  const isOpen = (cell) => terrain.canStand(terrain.middleOf(cell));
  const before = new Map([[terrain.cellAt(from), null]]);
  for (const cell of before.keys()) {
    if (isGoal(terrain.middleOf(cell), cell)) return { before, goal: cell };
    for (const [du, dv] of [...SIDES, ...CORNERS]) {
      const next = cell + du + dv * width;
      if (!before.has(next) && isOpen(next) && isOpen(cell + du) && isOpen(cell + dv * width)) before.set(next, cell);
    }
  }
  return { before, goal: null };
}

/** The middles of the cells on the way to the nearest one that will do, or `null` if there is no way. */
export function route(terrain, from, isGoal) {
  const { before, goal } = flood(terrain, from, isGoal);
  if (goal === null) return null;
  const points = [];
  for (let cell = goal; cell !== null; cell = before.get(cell)) points.unshift(terrain.middleOf(cell));
  return points;
}
