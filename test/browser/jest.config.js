import base from '../../jest.config.js';

/** @type {import('jest').Config} */
export default {
  ...base,
  rootDir: '../..',
  roots: ['<rootDir>/test/browser'],
  testPathIgnorePatterns: ['/isolated/'],
  // The phone runs in real time, so browsers that share a small machine would only slow each other.
  maxWorkers: 1,
};
