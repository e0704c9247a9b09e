import { columnsOf, descriptionOf, type Description } from '../../library/description';
import type { StoredFile } from '../../library/media-file';

export interface Focus {
  focal_x: number;
  focal_y: number;
}

export interface FileValues extends Description, Focus {
  name: string;
  folder: string;
}

export function valuesOf(file: StoredFile): FileValues {
  const { file_name, folder_path, focal_x, focal_y } = file;
  return { ...descriptionOf(file), name: file_name, folder: folder_path, focal_x, focal_y };
}

function allColumns({ name, folder, focal_x, focal_y, ...description }: FileValues) {
  return { ...columnsOf(description), file_name: name.trim(), folder_path: folder, focal_x, focal_y };
}

/** Only what this person changed is sent, so a colleague's edit of another field survives. */
export function changedColumns(saved: FileValues, typed: FileValues): Partial<ReturnType<typeof allColumns>> {
  const before: Record<string, unknown> = allColumns(saved);
  return Object.fromEntries(
    Object.entries(allColumns(typed)).filter(
      ([column, value]) => JSON.stringify(value) !== JSON.stringify(before[column]),
    ),
  );
}
