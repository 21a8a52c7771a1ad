/** Animates a point for scrolling. Nokia does not publish its frictions, so we chose these. */
import { platform, slot } from '../../api/core/context.ts';
import { cancel, post, type QueuedEvent } from '../../api/core/events.ts';
import { continuation, type Flow } from '../../api/core/flow.ts';
import { clamp } from '../../api/javax/microedition/lcdui/drawing/rectangle.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception, invoke } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { cos, sin } from '../../kernel/trigonometry.ts';
import { checkArgument } from '../cldc/checks.ts';

const CLASS = 'com/nokia/mid/ui/frameanimator/FrameAnimator';
const ANIMATE =
  'void animate(FrameAnimator animator, int x, int y, short delta, short deltaX, short deltaY, boolean lastFrame)';
const MAX_CONCURRENT = 5;
const MAX_COORDINATE = 65535;
const DIRECTION = { vertical: 0, horizontal: 1, freeAngle: 2 };
/** In pixels per second squared, for low, medium and high friction. */
const DECELERATIONS = [600, 1200, 2400];

/** A movement in a straight line that slows evenly. */
interface Glide {
  readonly startX: number;
  readonly startY: number;
  readonly startedAt: number;
  /** The direction, as a vector of length 1. */
  readonly alongX: number;
  readonly alongY: number;
  readonly speed: number;
  readonly deceleration: number;
  /** The distance at which it stops early. */
  readonly limit: number;
}

interface Animator extends JavaObject {
  actionType: number;
  actionID: number;
  listener: JavaObject | null;
  x: number;
  y: number;
  frameMs: number;
  maxSpeed: number;
  nextFrameAt: number;
  frame: QueuedEvent | null;
}

const animators = slot('nokia.frameAnimators', () => ({ registered: 0 }));

function checkPoint(x: number, y: number): void {
  checkArgument(Math.max(Math.abs(x), Math.abs(y)) <= MAX_COORDINATE, `${x}, ${y} is out of bounds`);
}

/** A percentage of the handset's default, which a system property gives. */
function shareOf(name: 'fps' | 'pps', percent: number): number {
  const usual = Number(platform().suite.systemProperty(`com.nokia.mid.ui.frameanimator.${name}`));
  return (usual * (percent > 0 ? Math.min(percent, 200) : 100)) / 100;
}

function stop(self: Animator): void {
  if (!self.listener) throw exception('IllegalStateException', 'The animator is not registered');
  cancel(self.frame);
  self.frame = null;
}

function moveTo(self: Animator, x: number, y: number, isLast: boolean): Flow<void> {
  const [dx, dy] = [x - self.x, y - self.y];
  // Along an axis the distance has a sign, so that it can be added to a scroll position.
  const delta = dx === 0 || dy === 0 ? dx + dy : Math.round(Math.sqrt(dx * dx + dy * dy));
  const short = (value: number): number => clamp(value, -0x8000, 0x7fff);
  Object.assign(self, { x, y, nextFrameAt: platform().suite.now() + self.frameMs });
  const listener = self.listener as JavaObject;
  return invoke(`${CLASS}Listener`, listener, ANIMATE, self, x, y, short(delta), short(dx), short(dy), isLast);
}

const dragFrame = continuation('FrameAnimator.drag', ({ self, x, y }: { self: Animator; x: number; y: number }) =>
  moveTo(self, x, y, true),
);

const glideFrame = continuation('FrameAnimator.glide', (state: { self: Animator; glide: Glide }): Flow<void> => {
  const { self, glide } = state;
  const { speed, deceleration, limit } = glide;
  const duration = speed / deceleration;
  const seconds = Math.min((platform().suite.now() - glide.startedAt) / 1000, duration);
  const distance = Math.min(seconds * (speed - (deceleration * seconds) / 2), limit);
  const isLast = seconds === duration || distance === limit;
  if (!isLast) self.frame = post(glideFrame, state, self.frameMs);
  const [x, y] = [glide.startX + distance * glide.alongX, glide.startY + distance * glide.alongY];
  return moveTo(self, Math.round(x) | 0, Math.round(y) | 0, isLast);
});

/** The limits, which Nokia does not describe, are taken as the distances that it may go backwards and forwards. */
function scroll(
  self: Animator,
  speed: number,
  direction: number,
  friction: number,
  angle: number,
  ...limits: number[]
) {
  stop(self);
  checkArgument(Object.values(DIRECTION).includes(direction), `${direction} is not a direction`);
  checkArgument(friction in DECELERATIONS, `${friction} is not a friction`);
  const axis = direction === DIRECTION.vertical ? [0, 1] : [1, 0];
  const heading = direction === DIRECTION.freeAngle ? [cos(angle), sin(angle)] : axis;
  const [alongX, alongY] = heading.map((part) => part * Math.sign(speed) || 0);
  const glide = {
    startX: self.x,
    startY: self.y,
    startedAt: platform().suite.now(),
    alongX,
    alongY,
    speed: Math.min(Math.abs(speed), self.maxSpeed),
    deceleration: DECELERATIONS[friction],
    limit: Math.abs(limits[(alongY || alongX) < 0 ? 0 : 1] ?? MAX_COORDINATE),
  };
  self.frame = post(glideFrame, { self, glide }, self.frameMs);
}

export const frameAnimatorClasses = [
  javaClass<Animator>(CLASS)
    .constants({
      'int FRAME_ANIMATOR_MAX_CONCURRENT': MAX_CONCURRENT,
      'int FRAME_ANIMATOR_VERTICAL': DIRECTION.vertical,
      'int FRAME_ANIMATOR_HORIZONTAL': DIRECTION.horizontal,
      'int FRAME_ANIMATOR_FREE_ANGLE': DIRECTION.freeAngle,
      'int FRAME_ANIMATOR_FRICTION_LOW': 0,
      'int FRAME_ANIMATOR_FRICTION_MEDIUM': 1,
      'int FRAME_ANIMATOR_FRICTION_HIGH': 2,
    })
    .fields('protected int actionType', 'protected int actionID')
    .state({ listener: null, x: 0, y: 0, frameMs: 0, maxSpeed: 0, nextFrameAt: 0, frame: null })
    .methods({
      'new()': () => {},
      'boolean register(int x, int y, short maxFps, short maxPps, FrameAnimatorListener listener)': (
        self,
        x,
        y,
        fps,
        pps,
        listener,
      ) => {
        if (self.listener) throw exception('IllegalStateException', 'The animator is already registered');
        checkPoint(x, y);
        if (animators().registered === MAX_CONCURRENT) return false;
        animators().registered++;
        Object.assign(self, { listener, x, y, frameMs: 1000 / shareOf('fps', fps), maxSpeed: shareOf('pps', pps) });
        return true;
      },
      'void unregister()': (self) => {
        stop(self);
        self.listener = null;
        animators().registered--;
      },
      'boolean isRegistered()': (self) => self.listener !== null,
      'static int getNumRegisteredFrameAnimators()': () => animators().registered,
      'void drag(int x, int y)': (self, x, y) => {
        checkPoint(x, y);
        stop(self);
        self.frame = post(dragFrame, { self, x, y }, Math.max(0, self.nextFrameAt - platform().suite.now()));
      },
      'void kineticScroll(int speed, int direction, int friction, float angle)': (
        self,
        speed,
        direction,
        friction,
        angle,
      ) => scroll(self, speed, direction, friction, angle),
      'void limitedKineticScroll(int speed, int direction, int friction, float angle, int limitUp, int limitDown)':
        scroll,
      'void stop()': stop,
    }),
  javaInterface(`${CLASS}Listener`).abstract(ANIMATE),
];
