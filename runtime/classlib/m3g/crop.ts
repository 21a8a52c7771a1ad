/** The crop rectangle that `Background` and `Sprite3D` both have. */
export interface Cropped {
  cropX: number;
  cropY: number;
  cropWidth: number;
  cropHeight: number;
}

export const EMPTY_CROP: Cropped = { cropX: 0, cropY: 0, cropWidth: 0, cropHeight: 0 };

export const CROP_GETTERS = {
  'int getCropX()': (self: Cropped) => self.cropX,
  'int getCropY()': (self: Cropped) => self.cropY,
  'int getCropWidth()': (self: Cropped) => self.cropWidth,
  'int getCropHeight()': (self: Cropped) => self.cropHeight,
};

export function setCrop(self: Cropped, x: number, y: number, width: number, height: number): void {
  self.cropX = x;
  self.cropY = y;
  self.cropWidth = width;
  self.cropHeight = height;
}
