import { sql } from '../support';

export const tables = {
  media_files: {
    row: async ({ id }) =>
      (
        await sql(
          "insert into public.media_files (file_name, file_path, bucket_id) values ('a', $1, 'team-photos') returning id",
          [id],
        )
      )[0],
  },
};
