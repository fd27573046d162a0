import { existsSync, globSync, readFileSync, statSync } from 'node:fs';
import { refuseSize } from '../sketch/files.ts';
import { fail, ok, type Result } from '../sketch/result.ts';

/** Windows' shells leave a pattern as it is. One that matches nothing stays, to be refused. */
export function filesMatching(path: string): string[] {
  const found = existsSync(path) ? [] : globSync(path, { exclude: ['**/node_modules'] });
  return found.length > 0 ? found.sort() : [path];
}

export function readBytes(path: string): Result<Buffer> {
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      return fail(`${path} is ${stats.isDirectory() ? 'a folder, ' : ''}not a file.`);
    return refuseSize(path, stats.size) ?? ok(readFileSync(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    return fail(
      code === 'ENOENT' ? `There is no file ${path}.` : `${path} cannot be read (${code}).`,
    );
  }
}
