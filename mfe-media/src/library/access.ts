import { hasRole, useSession } from '@pulso/shared';
import { areas, publicAreas, type Area } from './areas';
import type { Folder, StoredFile } from './media-file';

export interface Access {
  personId: string;
  isManager: boolean;
  areas: readonly Area[];
  mayChange(item: StoredFile | Folder): boolean;
}

/** Decides what to offer. The database decides what is allowed. */
export function useAccess(): Access {
  const { id = '', roles = [] } = useSession().person ?? {};
  const isManager = hasRole(roles, 'manager');
  return {
    personId: id,
    isManager,
    areas: hasRole(roles, 'admin') ? areas : publicAreas,
    mayChange: (item) => isManager || id === ('uploaded_by' in item ? item.uploaded_by : item.created_by),
  };
}
