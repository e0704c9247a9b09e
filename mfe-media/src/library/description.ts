import type { Category } from './areas';
import type { StoredFile } from './media-file';
import { parseTags } from './tags';

/** What a person types about a file. */
export interface Description {
  altText: string;
  altTextEs: string;
  description: string;
  category: Category | '';
  tags: string;
}

export type DescribingColumns = Pick<StoredFile, 'alt_text' | 'alt_text_es' | 'description' | 'category' | 'tags'>;

export const noDescription: Description = { altText: '', altTextEs: '', description: '', category: '', tags: '' };

export function columnsOf(typed: Description): DescribingColumns {
  const tags = parseTags(typed.tags);
  return {
    alt_text: typed.altText.trim() || null,
    alt_text_es: typed.altTextEs.trim() || null,
    description: typed.description.trim() || null,
    category: typed.category || null,
    tags: tags.length > 0 ? tags : null,
  };
}

export function descriptionOf(file: DescribingColumns): Description {
  return {
    altText: file.alt_text ?? '',
    altTextEs: file.alt_text_es ?? '',
    description: file.description ?? '',
    category: file.category ?? '',
    tags: file.tags?.join(', ') ?? '',
  };
}
