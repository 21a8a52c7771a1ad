export { coordinatesClasses } from './Coordinates.ts';
export { criteriaClass } from './Criteria.ts';
export { landmarkClasses } from './Landmark.ts';
export { landmarkStoreClasses } from './LandmarkStore.ts';
export { locationClasses } from './Location.ts';
export { providerClasses, receive } from './LocationProvider.ts';
export { orientationClass } from './Orientation.ts';
export { proximityListenerInterface } from './proximity.ts';
