/** A piece of work that can be run later, or on another thread. */
export interface Runnable {
  run(): void;
}
