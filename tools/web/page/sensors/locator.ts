import type { Place } from '../../../shared/place-text.ts';
import type { App } from '../model/app.ts';
import { messages } from './messages.ts';

/** Browsers give `null` or NaN for what they do not know, and some give -1. */
const measured = (value: number | null): number | undefined => (value !== null && value >= 0 ? value : undefined);

function placeOf({ latitude, longitude, accuracy, altitude, speed, heading }: GeolocationCoordinates): Place {
  return {
    latitude,
    longitude,
    accuracy,
    altitude: altitude ?? undefined,
    speed: measured(speed),
    course: measured(heading),
  };
}

/** Tells one run of a suite where it is. Nothing is stored, so the user's consent ends with the run. */
export class Locator {
  /** What the user last typed. */
  text = '';
  private place: Place | null = null;
  private watch: number | null = null;

  constructor(private readonly app: App) {}

  use(place: Place | null): void {
    this.stop();
    this.tell(place);
  }

  /** The browser asks for its own consent too. */
  followDevice(): void {
    this.stop();
    const { notices } = this.app;
    this.watch = navigator.geolocation.watchPosition(
      ({ coords }) => this.tell(placeOf(coords)),
      ({ message }) => {
        notices.show({ tone: 'bad', topic: 'location', title: messages().noReal, details: [message] });
        this.tell(null);
      },
      { enableHighAccuracy: true },
    );
  }

  /** For a suite that has gone back to before it was told. */
  repeat(): void {
    if (this.place) this.tell(this.place);
  }

  stop(): void {
    if (this.watch !== null) navigator.geolocation.clearWatch(this.watch);
    this.watch = null;
  }

  private tell(place: Place | null): void {
    this.place = place;
    this.app.session.send({ kind: 'location', place });
  }
}
