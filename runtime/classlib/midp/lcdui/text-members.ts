/** What TextField and TextBox both declare. */
export const TEXT_MEMBERS = [
  'new(String? title, String? text, int maxSize, int constraints)',
  'String getString()',
  'void setString(String? text)',
  'int getChars(char[] data)',
  'void setChars(char[]? data, int offset, int length)',
  'void insert(String src, int position)',
  'void insert(char[] data, int offset, int length, int position)',
  'void delete(int offset, int length)',
  'int size()',
  'int getMaxSize()',
  'int setMaxSize(int maxSize)',
  'int getCaretPosition()',
  'int getConstraints()',
  'void setConstraints(int constraints)',
  'void setInitialInputMode(String? characterSubset)',
] as const;
