import browser from '../jest.config.js';

/** @type {import('jest').Config} */
export default {
  ...browser,
  rootDir: '../../..',
  roots: ['<rootDir>/test/browser/isolated'],
  testPathIgnorePatterns: [],
};
