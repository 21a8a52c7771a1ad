import { javaClass } from '../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../jvm/objects.ts';

export interface InputSource extends JavaObject {
  publicId: string | null;
  systemId: string | null;
  encoding: string | null;
  byteStream: JavaObject | null;
  characterStream: JavaObject | null;
}

export const inputSourceClass = javaClass<InputSource>('org/xml/sax/InputSource')
  .state({ publicId: null, systemId: null, encoding: null, byteStream: null, characterStream: null })
  .methods({
    'new()': () => {},
    'new(String? systemId)': (self, systemId) => Object.assign(self, { systemId }),
    'new(InputStream? byteStream)': (self, byteStream) => Object.assign(self, { byteStream }),
    'new(Reader? characterStream)': (self, characterStream) => Object.assign(self, { characterStream }),
    'void setPublicId(String? publicId)': (self, publicId) => Object.assign(self, { publicId }),
    'void setSystemId(String? systemId)': (self, systemId) => Object.assign(self, { systemId }),
    'void setEncoding(String? encoding)': (self, encoding) => Object.assign(self, { encoding }),
    'void setByteStream(InputStream? byteStream)': (self, byteStream) => Object.assign(self, { byteStream }),
    'void setCharacterStream(Reader? characterStream)': (self, characterStream) =>
      Object.assign(self, { characterStream }),
    'String? getPublicId()': (self) => self.publicId,
    'String? getSystemId()': (self) => self.systemId,
    'String? getEncoding()': (self) => self.encoding,
    'InputStream? getByteStream()': (self) => self.byteStream,
    'Reader? getCharacterStream()': (self) => self.characterStream,
  });
