/** Reads the nodes of a scene graph. */
import { PROJECTION } from '../Camera.ts';
import { callMember as call } from '../kinds.ts';
import { constructMesh } from '../Mesh.ts';
import { setTargets } from '../MorphingMesh.ts';
import { setSkeleton } from '../SkinnedMesh.ts';
import { ancestryOf } from '../scene/traversal.ts';
import { storedMatrix } from '../Transform.ts';
import { type ClassReaders, readCrop } from './components.ts';
import { checkFile } from './reader.ts';

export const NODE_READERS: ClassReaders = {
  Node(self, r) {
    self.isRendered = r.boolean();
    self.isPickable = r.boolean();
    self.alphaFactor = Math.fround(r.byte() / 255);
    self.scope = r.int32();
    if (!r.boolean()) return;
    const [zTarget, yTarget] = [r.byte(), r.byte()];
    call(self, 'void setAlignment(Node?, int, Node?, int)', r.optional('Node'), zTarget, r.optional('Node'), yTarget);
  },

  Camera(self, r) {
    const type = r.byte();
    if (type === PROJECTION.GENERIC) {
      self.genericProjection = storedMatrix(r.floats(16));
      return;
    }
    checkFile(type === PROJECTION.PARALLEL || type === PROJECTION.PERSPECTIVE, `its projection type is ${type}`);
    const [fovy, aspectRatio, near, far] = r.floats(4);
    const method = type === PROJECTION.PARALLEL ? 'setParallel' : 'setPerspective';
    call(self, `void ${method}(float, float, float, float)`, fovy, aspectRatio, near, far);
  },

  Group(self, r) {
    r.array(() => call(self, 'void addChild(Node)', r.required('Node')));
  },

  Light(self, r) {
    call(self, 'void setAttenuation(float, float, float)', r.float(), r.float(), r.float());
    self.color = r.rgb();
    call(self, 'void setMode(int)', r.byte());
    self.intensity = r.float();
    call(self, 'void setSpotAngle(float)', r.float());
    call(self, 'void setSpotExponent(float)', r.float());
  },

  Mesh(self, r) {
    const vertices = r.required('VertexBuffer');
    const parts = r.array(() => ({ indices: r.required('IndexBuffer'), appearance: r.optional('Appearance') }));
    constructMesh(
      self,
      vertices,
      parts.map(({ indices }) => indices),
      parts.map(({ appearance }) => appearance),
    );
  },

  MorphingMesh(self, r) {
    const targets = r.array(() => ({ buffer: r.required('VertexBuffer'), weight: r.float() }));
    setTargets(
      self,
      targets.map(({ buffer }) => buffer),
    );
    self.weights.set(targets.map(({ weight }) => weight));
  },

  SkinnedMesh(self, r) {
    setSkeleton(self, r.required('Group'));
    r.array(() => {
      const [bone, first, count, weight] = [r.required('Node'), r.int32(), r.int32(), r.int32()];
      call(self, 'void addTransform(Node, int, int, int)', bone, weight, first, count);
      r.table.spend(count + self.bones.length + 16 * ancestryOf(bone).length);
    });
  },

  Sprite3D(self, r) {
    const [image, appearance] = [r.required('Image2D'), r.optional('Appearance')];
    call(self, 'new(boolean, Image2D, Appearance?)', r.boolean(), image, appearance);
    readCrop(self, r);
  },

  World(self, r) {
    self.activeCamera = r.optional('Camera');
    self.background = r.optional('Background');
  },
};
