/** Reads the objects that are not nodes. Each is built by the API's own methods, which refuse what is invalid. */
import { toByte } from '../../../api/java/lang/bits.ts';
import { newArray } from '../../../jvm/binding/helpers.ts';
import type { JavaTypes } from '../../../jvm/binding/signature-types.ts';
import { FOG_MODE } from '../Fog.ts';
import { boxed, newHashtable } from '../hashtables.ts';
import { type ClassName, callMember as call } from '../kinds.ts';
import { COLOR_TARGET } from '../Material.ts';
import { setMatrix } from '../Transformable.ts';
import type { ObjectReader } from './object-reader.ts';
import { checkFile } from './reader.ts';

/** Each reads the data that its class adds to its superclass's. */
export type ClassReaders = { [Name in ClassName]?: (self: JavaTypes[Name], r: ObjectReader) => void };

export function readCrop(self: JavaTypes['Background' | 'Sprite3D'], r: ObjectReader): void {
  call(self, 'void setCrop(int, int, int, int)', r.int32(), r.int32(), r.int32(), r.int32());
}

export const COMPONENT_READERS: ClassReaders = {
  Object3D(self, r) {
    self.userId = r.int32();
    const tracks = r.array(() => r.required('AnimationTrack'));
    r.table.spend(tracks.length * tracks.length);
    for (const track of tracks) call(self, 'void addAnimationTrack(AnimationTrack)', track);
    const parameters = r.array(() => ({ id: r.int32(), value: r.byteArray() }));
    checkFile(new Set(parameters.map(({ id }) => id)).size === parameters.length, 'two user parameters have one ID');
    if (parameters.length === 0) return;
    self.userObject = newHashtable(
      parameters.map(({ id, value }) => {
        const copy = newArray('byte', value.length);
        copy.set(value);
        return [boxed(id), copy];
      }),
    );
  },

  Transformable(self, r) {
    if (r.boolean()) {
      call(self, 'void setTranslation(float, float, float)', r.float(), r.float(), r.float());
      call(self, 'void setScale(float, float, float)', r.float(), r.float(), r.float());
      call(self, 'void setOrientation(float, float, float, float)', r.float(), r.float(), r.float(), r.float());
    }
    if (r.boolean()) setMatrix(self, r.floats(16));
  },

  AnimationController(self, r) {
    self.speed = r.float();
    call(self, 'void setWeight(float)', r.float());
    call(self, 'void setActiveInterval(int, int)', r.int32(), r.int32());
    call(self, 'void setPosition(float, int)', r.float(), r.int32());
  },

  AnimationTrack(self, r) {
    const sequence = r.required('KeyframeSequence');
    self.controller = r.optional('AnimationController');
    call(self, 'new(KeyframeSequence, int)', sequence, r.int32());
  },

  Appearance(self, r) {
    call(self, 'new()');
    call(self, 'void setLayer(int)', toByte(r.byte()));
    self.compositingMode = r.optional('CompositingMode');
    self.fog = r.optional('Fog');
    self.polygonMode = r.optional('PolygonMode');
    self.material = r.optional('Material');
    r.array((unit) => call(self, 'void setTexture(int, Texture2D?)', unit, r.optional('Texture2D')));
  },

  Background(self, r) {
    self.color = r.rgba();
    call(self, 'void setImage(Image2D?)', r.optional('Image2D'));
    call(self, 'void setImageMode(int, int)', r.byte(), r.byte());
    readCrop(self, r);
    self.clearsDepth = r.boolean();
    self.clearsColor = r.boolean();
  },

  CompositingMode(self, r) {
    self.testsDepth = r.boolean();
    self.writesDepth = r.boolean();
    self.writesColor = r.boolean();
    self.writesAlpha = r.boolean();
    call(self, 'void setBlending(int)', r.byte());
    self.alphaThreshold = Math.fround(r.byte() / 255);
    call(self, 'void setDepthOffset(float, float)', r.float(), r.float());
  },

  Fog(self, r) {
    self.color = r.rgb();
    call(self, 'void setMode(int)', r.byte());
    if (self.mode === FOG_MODE.EXPONENTIAL) call(self, 'void setDensity(float)', r.float());
    else call(self, 'void setLinear(float, float)', r.float(), r.float());
  },

  Image2D(self, r) {
    const [format, isMutable, width, height] = [r.byte(), r.boolean(), r.int32(), r.int32()];
    if (isMutable) return call(self, 'new(int, int, int)', format, width, height);
    const [palette, pixels] = [r.byteArray(), r.byteArray()];
    if (palette.length === 0) call(self, 'new(int, int, int, byte[])', format, width, height, pixels);
    else call(self, 'new(int, int, int, byte[], byte[])', format, width, height, pixels, palette);
  },

  Material(self, r) {
    for (const target of Object.values(COLOR_TARGET)) {
      call(self, 'void setColor(int, int)', target, target === COLOR_TARGET.DIFFUSE ? r.rgba() : r.rgb());
    }
    call(self, 'void setShininess(float)', r.float());
    self.tracksColors = r.boolean();
  },

  PolygonMode(self, r) {
    call(self, 'void setCulling(int)', r.byte());
    call(self, 'void setShading(int)', r.byte());
    call(self, 'void setWinding(int)', r.byte());
    self.isTwoSided = r.boolean();
    self.hasLocalCamera = r.boolean();
    self.correctsPerspective = r.boolean();
  },

  Texture2D(self, r) {
    call(self, 'new(Image2D)', r.required('Image2D'));
    self.blendColor = r.rgb();
    call(self, 'void setBlending(int)', r.byte());
    call(self, 'void setWrapping(int, int)', r.byte(), r.byte());
    call(self, 'void setFiltering(int, int)', r.byte(), r.byte());
  },

  KeyframeSequence(self, r) {
    const [interpolation, repeatMode, encoding] = [r.byte(), r.byte(), r.byte()];
    const [duration, first, last, components, keyframes] = [r.int32(), r.int32(), r.int32(), r.int32(), r.int32()];
    checkFile(encoding <= 2, `its encoding is ${encoding}`);
    r.need(keyframes * components);
    call(self, 'new(int, int, int)', keyframes, components, interpolation);
    call(self, 'void setRepeatMode(int)', repeatMode);
    call(self, 'void setValidRange(int, int)', first, last);
    // A sequence whose duration was never set is an error only when it is played.
    if (duration !== 0) call(self, 'void setDuration(int)', duration);
    const [bias, scale] = encoding === 0 ? [] : [r.floats(components), r.floats(components)];
    const share = (): number => (encoding === 1 ? r.byte() / 255 : r.uint16() / 65535);
    const value = (): Float32Array =>
      bias && scale ? bias.map((least, i) => least + scale[i] * share()) : r.floats(components);
    for (let index = 0; index < keyframes; index++) {
      call(self, 'void setKeyframe(int, int, float[])', index, r.int32(), value());
    }
  },

  TriangleStripArray(self, r) {
    const encoding = r.byte();
    const readIndex = [() => r.int32(), () => r.byte(), () => r.uint16()][encoding & 127];
    checkFile(readIndex !== undefined, `its encoding is ${encoding}`);
    const lengths = (): Int32Array => Int32Array.from(r.array(() => r.int32()));
    if (encoding < 128) call(self, 'new(int, int[])', readIndex(), lengths());
    else call(self, 'new(int[], int[])', Int32Array.from(r.array(readIndex)), lengths());
  },

  VertexArray(self, r) {
    const [size, components, encoding] = [r.byte(), r.byte(), r.byte()];
    checkFile(encoding <= 1, `its encoding is ${encoding}`);
    call(self, 'new(int, int, int)', r.uint16(), components, size);
    const { values } = self;
    for (let i = 0; i < values.length; i++) {
      const previous = encoding === 1 && i >= components ? values[i - components] : 0;
      values[i] = previous + (size === 1 ? r.byte() : r.uint16());
    }
  },

  VertexBuffer(self, r) {
    const scaledArray = (): [JavaTypes['VertexArray'] | null, number, Float32Array] => {
      const [array, bias] = [r.optional('VertexArray'), r.floats(3)];
      return [array, r.float(), bias];
    };
    call(self, 'new()');
    self.defaultColor = r.rgba();
    call(self, 'void setPositions(VertexArray?, float, float[]?)', ...scaledArray());
    call(self, 'void setNormals(VertexArray?)', r.optional('VertexArray'));
    call(self, 'void setColors(VertexArray?)', r.optional('VertexArray'));
    r.array((unit) => call(self, 'void setTexCoords(int, VertexArray?, float, float[]?)', unit, ...scaledArray()));
  },
};
