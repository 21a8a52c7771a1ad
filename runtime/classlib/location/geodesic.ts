/**
 * The shortest path between two places on the WGS 84 ellipsoid, by Vincenty's formulae (1975). Libraries for this use
 * `Math.sin`, whose results vary between hosts.
 */
import atan2 from '@stdlib/math-base-special-atan2';
import { cos, sin } from '../../kernel/trigonometry.ts';

const FLATTENING = 1 / 298.257223563;
const POLAR_RADIUS = 6_378_137 * (1 - FLATTENING);
const SECOND_ECCENTRICITY_SQUARED = 1 / ((1 - FLATTENING) * (1 - FLATTENING)) - 1;
const RADIANS = Math.PI / 180;
const BISECTIONS = 48;

/** In degrees. */
export interface Position {
  readonly latitude: number;
  readonly longitude: number;
}

export interface Geodesic {
  readonly metres: number;
  /** The direction at the start, in degrees clockwise from north. */
  readonly azimuth: number;
}

function reducedLatitude({ latitude }: Position): [sine: number, cosine: number] {
  const angle = atan2((1 - FLATTENING) * sin(latitude * RADIANS), cos(latitude * RADIANS));
  return [sin(angle), cos(angle)];
}

export function geodesic(from: Position, to: Position): Geodesic {
  const [[sinU1, cosU1], [sinU2, cosU2]] = [from, to].map(reducedLatitude);
  const eastward = ((to.longitude - from.longitude + 540) % 360) - 180;
  const span = Math.abs(eastward) * RADIANS;

  /** The arc on the auxiliary sphere that spans this longitude, and the longitude that it spans on the ellipsoid. */
  const arcOver = (lambda: number) => {
    const east = cosU2 * sin(lambda);
    const north = cosU1 * sinU2 - sinU1 * cosU2 * cos(lambda);
    const sinSigma = Math.sqrt(east * east + north * north);
    const cosSigma = sinU1 * sinU2 + cosU1 * cosU2 * cos(lambda);
    const sigma = atan2(sinSigma, cosSigma);
    const sinAlpha = sinSigma === 0 ? 0 : (cosU1 * east) / sinSigma;
    const cosAlphaSquared = 1 - sinAlpha * sinAlpha;
    const cosMid = cosAlphaSquared <= 0 ? 0 : cosSigma - (2 * sinU1 * sinU2) / cosAlphaSquared;
    const c = (FLATTENING / 16) * cosAlphaSquared * (4 + FLATTENING * (4 - 3 * cosAlphaSquared));
    const series = sigma + c * sinSigma * (cosMid + c * cosSigma * (2 * cosMid * cosMid - 1));
    const spanned = lambda - (1 - c) * FLATTENING * sinAlpha * series;
    return { east, north, sinSigma, cosSigma, sigma, cosAlphaSquared, cosMid, spanned };
  };

  // Vincenty's own iteration does not converge for places that are nearly opposite. Bisection always does.
  let [low, high] = [span, Math.min(Math.PI, span * (1 + 2 * FLATTENING))];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (arcOver(middle).spanned < span) low = middle;
    else high = middle;
  }

  const { east, north, sinSigma, cosSigma, sigma, cosAlphaSquared, cosMid } = arcOver(low);
  const u = cosAlphaSquared * SECOND_ECCENTRICITY_SQUARED;
  const a = 1 + (u / 16384) * (4096 + u * (-768 + u * (320 - 175 * u)));
  const b = (u / 1024) * (256 + u * (-128 + u * (74 - 47 * u)));
  const deltaSigma = b * sinSigma * (cosMid + (b / 4) * cosSigma * (2 * cosMid * cosMid - 1));
  const azimuth = atan2(eastward < 0 ? -east : east, north) / RADIANS;
  return { metres: POLAR_RADIUS * a * (sigma - deltaSigma), azimuth: (azimuth + 360) % 360 };
}
