import * as v from 'valibot';
import { flag, id, inBoth, listOf, moment, personName, text, whole } from './parts';

export const area = v.picklist(['product-images', 'team-photos', 'marketing-materials', 'documents']);

/** Smaller copies in the same bucket, narrowest first. A video's are stills. */
export const sizes = listOf({ width: whole, height: whole, path: text });

const slot = {
  slot: text,
  kind: v.picklist(['picture', 'video']),
  /** Whether built-in art shows there while it has no file. */
  hasArt: flag,
  /** The drink's or coach's name. Fixed slots are named in the locale files. */
  name: v.nullable(inBoth),
};

const file = {
  id,
  file_name: text,
  file_path: text,
  bucket_id: area,
  file_size: v.nullable(whole),
  file_type: v.nullable(text),
  folder_path: text,
  parent_folder: v.nullable(text),
  alt_text: v.nullable(text),
  alt_text_es: v.nullable(text),
  description: v.nullable(text),
  category: v.nullable(
    v.picklist(['product', 'team', 'marketing', 'social-media', 'documentation', 'branding', 'menu', 'promotional']),
  ),
  tags: v.nullable(v.array(text)),
  width: v.nullable(whole),
  height: v.nullable(whole),
  focal_x: whole,
  focal_y: whole,
  sizes,
  is_animated: flag,
  /** Null but for a video that was examined at upload. */
  plays_everywhere: v.nullable(flag),
  content_hash: v.nullable(text),
  trashed_at: v.nullable(moment),
  uploaded_by: v.nullable(id),
  created_at: moment,
  storage_keys: v.array(text),
};

const shownFile = { ...file, used_in: listOf(slot) };

export const media = {
  browse_media: v.strictObject({
    folders: listOf({
      id,
      bucket_id: area,
      folder_name: text,
      folder_path: text,
      parent_folder: v.nullable(text),
      description: v.nullable(text),
      created_by: v.nullable(id),
      created_at: moment,
    }),
    folderCount: whole,
    files: listOf(shownFile),
    fileCount: whole,
    /** The folder asked for was moved or deleted. */
    isGone: flag,
  }),
  /** Null for a file that is gone or not the caller's to see. */
  media_file_details: v.nullable(v.strictObject({ ...shownFile, uploader: personName })),
  media_area_totals: v.record(area, v.strictObject({ files: whole, trashed: whole, bytes: whole })),
  list_picture_slots: listOf({
    ...slot,
    file: v.nullable(v.strictObject({ ...file, search_text: text, sort_name: text })),
  }),
};
