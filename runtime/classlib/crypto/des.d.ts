declare module 'des.js' {
  export interface Algorithm {
    create(options: { type: 'encrypt' | 'decrypt'; key: Uint8Array; iv?: Uint8Array; padding: boolean }): {
      final(bytes: Uint8Array): number[];
    };
  }
  const des: { DES: Algorithm; EDE: Algorithm; CBC: { instantiate(base: Algorithm): Algorithm } };
  export default des;
}
