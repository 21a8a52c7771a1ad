import { API_JAR_PATH } from '../package-files.ts';
import { print } from '../terminal.ts';

export function classpath(): void {
  print(API_JAR_PATH);
}
