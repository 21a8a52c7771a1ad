/** Calls the 3D API from a test, through the same bindings as a suite's bytecode. */
import { loadApi } from '../../runtime/classlib/apis.ts';
import { MANIFESTS } from '../../runtime/classlib/index.ts';
import { enterMachine } from '../../runtime/jvm/current.ts';
import { Machine } from '../../runtime/jvm/machine.ts';
import { startSuite } from '../support/suite-context.ts';

const PACKAGE = 'javax/microedition/m3g';

/** Starts a machine with these files in its JAR. A Java exception is thrown as an `Error` with its class and message. */
export async function startM3g(options = {}) {
  const apis = await Promise.all(MANIFESTS.filter(({ id, isCore }) => isCore || id === 'm3g').map(loadApi));
  const machine = new Machine((await startSuite(options)).system, { apis, seed: 0, forceSuspension: false });
  enterMachine(machine);

  function call(owner, signature, ...args) {
    try {
      return machine.library.methodOf(`${PACKAGE}/${owner}`, signature).body.implementation(...args);
    } catch (error) {
      throw error.javaClass ? new Error(`${error.javaClass.name.split('/').at(-1)}: ${error.message}`) : error;
    }
  }

  function make(name, signature = 'new()', ...args) {
    const object = machine.allocator.newObject(machine.library.classNamed(`${PACKAGE}/${name}`));
    call(name, signature, object, ...args);
    return object;
  }

  /** Loads bytes, or the resource with a name. */
  function load(file) {
    if (typeof file === 'string') return call('Loader', 'static Object3D[] load(String)', file);
    return call('Loader', 'static Object3D[] load(byte[], int)', new Int8Array(file), 0);
  }

  /** Renders a world into a new RGB image, and returns its pixels. */
  function render(world, width, height) {
    const image = make('Image2D', 'new(int, int, int)', 99, width, height);
    const g3d = call('Graphics3D', 'getInstance');
    call('Graphics3D', 'void bindTarget(Object)', g3d, image);
    try {
      call('Graphics3D', 'void render(World)', g3d, world);
    } finally {
      call('Graphics3D', 'releaseTarget', g3d);
    }
    return image.pixels;
  }

  return { machine, call, make, load, render };
}
