import type { ApiInput } from '../../kernel/api-input.ts';
import { receiveTurn } from './Orientation.ts';
import { receiveFinger } from './touches.ts';

export function receive(input: ApiInput): void {
  if (input.kind === 'finger') receiveFinger(input);
  else if (input.kind === 'turn') receiveTurn(input.orientation);
}
