import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../components/app-context.ts';
import { LocationDialog } from './location-dialog.tsx';
import { Locator } from './locator.ts';
import { driveTilt } from './tilt.ts';

/** Gives one run of a suite the tilt and the location that it asks for. */
export function RunSensors(): VNode | null {
  const app = useApp();
  const { dialog, session } = app;
  const { readsTilt, asksForLocation, holdsLocation } = session.status.value.sensors ?? {};
  const [locator] = useState(() => new Locator(app));
  const hasAsked = useRef(false);
  const needsPlace = asksForLocation && !holdsLocation;
  const isBusy = dialog.value !== null;

  // Tilt goes on while the sensor is closed, since a game may open it again for each level or each reading.
  const hasReadTilt = useRef(false);
  hasReadTilt.current ||= readsTilt === true;
  const needsTilt = hasReadTilt.current;
  useEffect(() => (needsTilt ? driveTilt(app) : undefined), [app, needsTilt]);

  useEffect(() => {
    if (!needsPlace || isBusy) return;
    if (hasAsked.current) locator.repeat();
    else dialog.value = 'location';
    hasAsked.current = true;
  }, [dialog, locator, needsPlace, isBusy]);

  useEffect(
    () => () => {
      locator.stop();
      if (dialog.peek() === 'location') dialog.value = null;
    },
    [dialog, locator],
  );

  return dialog.value === 'location' ? <LocationDialog locator={locator} /> : null;
}
