/** What TextField and TextBox both declare. */
export const TEXT_MEMBERS = [
  'new(String?, String?, int, int)',
  'String getString()',
  'void setString(String?)',
  'int getChars(char[])',
  'void setChars(char[]?, int, int)',
  'void insert(String, int)',
  'void insert(char[], int, int, int)',
  'void delete(int, int)',
  'int size()',
  'int getMaxSize()',
  'int setMaxSize(int)',
  'int getCaretPosition()',
  'int getConstraints()',
  'void setConstraints(int)',
  'void setInitialInputMode(String?)',
] as const;
