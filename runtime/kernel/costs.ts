/** Increase this whenever a cost changes, because costs decide the schedule and therefore every frame of a run. */
export const COST_TABLE_VERSION = 2;

/** What work costs on the handset's clock, in bytecodes. Each bytecode of a suite costs one. */
export const COSTS = {
  /** A call into the class library, before any of the costs below. */
  libraryCall: 10,
  /** Taking one event from the queue. */
  event: 200,
  /** One thread switch. */
  threadSwitch: 100,
  /** Clipping and setting up one shape, image or line of text. */
  drawingCall: 40,
  /** Finding one character in a font. */
  glyph: 4,
  /** Filling or copying one pixel. */
  pixel: 1 / 8,
  /** Mixing one translucent pixel with the one beneath. */
  blendedPixel: 1 / 2,
  /** Decoding one pixel of an image file. */
  decodedPixel: 4,
  /** Setting up one submesh or sprite in 3D. */
  submesh: 300,
  /** Transforming or skinning one vertex, or lighting it by one light. */
  vertex: 12,
  /** Culling or picking one triangle, and as much again for setting up one that is drawn. */
  triangle: 20,
  /** One pixel of a triangle or a sprite in 3D, whether or not it is hidden. */
  shadedPixel: 1,
  /** Adding one morph target to one component of a vertex. */
  morphedComponent: 1,
  /** Visiting one object of a 3D scene. */
  sceneObject: 20,
  /** Sampling one animation track. */
  animationTrack: 100,
  /** Loading one unpacked byte of a 3D file. */
  loadedByte: 4,
  /** Copying, comparing or clearing one array element or character. */
  element: 1 / 4,
  /** Parsing or writing one character of XML or of a vCard. */
  parsedCharacter: 8,
  /** Adding one byte to a digest. */
  hashedByte: 2,
  /** Encrypting or decrypting one byte with a block cipher, or setting up one byte of its key. */
  cipheredByte: 8,
  /** One bit of an RSA key's modulus, for each bit of its exponent. */
  rsaBit: 4,
  /** Finding the distance and direction between two places. */
  geodesic: 1000,
  /** Testing whether a repeating event occurs on one day. */
  repeatedDay: 20,
  /** Making an exception and its stack trace. */
  exception: 200,
  /** Visiting one live object in a collection. */
  markedObject: 1 / 4,
  /** One change to a record store. */
  recordWrite: 5000,
  /** A call or a branch in a TypeScript suite, the class library's included. */
  scriptStep: 2,
  /** One turn of a TypeScript suite. */
  scriptTurn: 1000,
  /** A call out of the sandbox. */
  scriptCall: 30,
  /** Resuming after an `await`, or any other promise job. */
  scriptJob: 100,
  /** A call out of the sandbox that adds to the trace or notifies the application manager. */
  scriptReport: 1000,
  /** Measuring the sandbox's heap. Each of the suite's objects adds one more. */
  scriptMeasure: 4000,
  /** Collecting the sandbox's heap. Each of the suite's objects adds one more. */
  scriptCollection: 40_000,
} as const;
