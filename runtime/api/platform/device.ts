export type DiallingKey = '0' | '1' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | 'star' | 'pound';
export type FunctionKey = 'up' | 'down' | 'left' | 'right' | 'fire' | 'soft1' | 'soft2' | 'clear';
export type Key = DiallingKey | FunctionKey;
export type GameActionName = 'UP' | 'DOWN' | 'LEFT' | 'RIGHT' | 'FIRE' | 'GAME_A' | 'GAME_B' | 'GAME_C' | 'GAME_D';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The part of a handset's profile that the class library needs. */
export interface Device {
  readonly screen: Size;
  readonly canvas: Size;
  readonly fullCanvas: Size;
  readonly colorBits: number;
  readonly alphaLevels: number;
  readonly keypad: {
    readonly codes: Readonly<Record<FunctionKey, number>>;
    readonly gameActions: Readonly<Record<GameActionName, readonly Key[]>>;
    readonly touch: boolean;
  };
  readonly quirks?: readonly string[];
}

/** The same handset with its screen turned by a quarter. The bars keep their height, unless they would leave no room. */
export function turned<Handset extends Device>(handset: Handset): Handset {
  const { width, height } = handset.screen;
  const turn = (area: Size): Size => ({
    width: Math.max(1, height - (width - area.width)),
    height: width - Math.min(height - area.height, width >> 2),
  });
  return {
    ...handset,
    screen: turn(handset.screen),
    canvas: turn(handset.canvas),
    fullCanvas: turn(handset.fullCanvas),
  };
}

/** Whether the screen shows colours, and not only black and white or shades of grey. `kernel/` has the same rule. */
export const hasColor = ({ colorBits }: Pick<Device, 'colorBits'>): boolean => colorBits > 4;
