// In Jest's sandbox each use of a global such as `Math` is a call out of the engine, which slows the
// property tests. A constant of the same name is found first.
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const NAMES =
  'Array, BigInt, Error, Int32Array, JSON, Map, Math, Number, Object, RegExp, Set, String, Symbol, Uint8Array';

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${NAMES} } = globalThis;`, this.getVmContext());
  }
}
