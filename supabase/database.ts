// Written by `npm run types` from the migrations. Do not edit.
export type Json = string | number | boolean | null | { [key: string]: Json | undefined } | Json[];
type Table<Fields, Needed extends keyof Fields, Links> = { Row: Fields; Insert: Pick<Fields, Needed> & Partial<Fields>; Update: Partial<Fields>; Relationships: Links };
type Relations = Database['public']['Tables'] & Database['public']['Views'];
export type Row<Name extends keyof Relations> = Relations[Name]['Row'];
export type Enum<Name extends keyof Database['public']['Enums']> = Database['public']['Enums'][Name];
export type Returned<Name extends keyof Database['public']['Functions']> = Database['public']['Functions'][Name]['Returns'];

export type Database = {
  public: {
    Tables: {
      booking_provider: Table<{ only_row: boolean; host: string | null; region_id: string; location_id: string; version: number }, never, []>;
      business: Table<{ only_row: boolean; name: string; phone: string; email: string; street: string; city: string; region: string; postal_code: string; time_zone: string; ordering_url: string | null; announcement_en: string; announcement_es: string; is_sample: boolean; version: number }, 'name' | 'phone' | 'email' | 'street' | 'city' | 'region' | 'postal_code' | 'time_zone', []>;
      business_rules: Table<{ only_row: boolean; tax_rate_ppm: number; points_per_dollar: number; reward_points: number; reward_cents: number; cancel_cutoff_hours: number; booking_window_days: number; workweek_starts_on: number; is_sample: boolean; version: number }, never, []>;
      coaches: Table<{ id: string; user_id: string | null; slug: string; name: string; title_en: string; title_es: string; bio_en: string; bio_es: string; badges_en: string[]; badges_es: string[]; specialties_en: string[]; specialties_es: string[]; certifications: string[]; programs: Enum<'program'>[]; trainer_id: number; position: number; is_published: boolean; is_sample: boolean; version: number }, 'slug' | 'name', [{"foreignKeyName":"coaches_user_id_fkey","columns":["user_id"],"isOneToOne":true,"referencedRelation":"profiles","referencedColumns":["id"]}]>;
      drink_options: Table<{ slug: string; name_en: string; name_es: string; description_en: string; description_es: string; price_cents: number; categories: Enum<'drink_category'>[]; position: number; is_sample: boolean; version: number }, 'slug' | 'price_cents' | 'categories', []>;
      drinks: Table<{ id: string; slug: string; category: Enum<'drink_category'>; name_en: string; name_es: string; description_en: string; description_es: string; long_description_en: string; long_description_es: string; ingredients_en: string[]; ingredients_es: string[]; notes_en: string; notes_es: string; price_cents: number; calories: number | null; protein_g: number | null; carbs_g: number | null; fat_g: number | null; sugar_g: number | null; caffeine_mg: number | null; allergens: string[] | null; position: number; is_featured: boolean; is_hidden: boolean; is_sample: boolean; version: number }, 'slug' | 'category' | 'price_cents', []>;
      holiday_hours: Table<{ day: string; opens: string | null; closes: string | null; label_en: string; label_es: string; version: number }, 'day', []>;
      impact_figures: Table<{ id: string; amount: number; suffix: string; label_en: string; label_es: string; position: number; is_sample: boolean; version: number }, 'amount', []>;
      media_files: Table<{ id: string; file_name: string; file_path: string; bucket_id: string; file_size: number | null; file_type: string | null; folder_path: string; parent_folder: string | null; alt_text: string | null; alt_text_es: string | null; description: string | null; category: string | null; tags: string[] | null; width: number | null; height: number | null; focal_x: number; focal_y: number; sizes: Json; content_hash: string | null; trashed_at: string | null; uploaded_by: string | null; created_at: string; storage_keys: string[]; search_text: string; sort_name: string }, 'file_name' | 'file_path' | 'bucket_id', [{"foreignKeyName":"media_files_uploaded_by_fkey","columns":["uploaded_by"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]}]>;
      media_folders: Table<{ id: string; bucket_id: string; folder_name: string; folder_path: string; parent_folder: string | null; description: string | null; created_by: string | null; created_at: string }, 'bucket_id' | 'folder_name', [{"foreignKeyName":"media_folders_created_by_fkey","columns":["created_by"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]}]>;
      marketing_consents: Table<{ id: string; request_id: string; channel: Enum<'consent_channel'>; contact: string; wording: string; language: string; source: string; given_at: string; given_by: string | null; ended_at: string | null; ended_how: string | null }, 'request_id' | 'channel' | 'contact' | 'wording' | 'language' | 'source', [{"foreignKeyName":"marketing_consents_given_by_fkey","columns":["given_by"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]}]>;
      media_files: Table<{ id: string; file_name: string; file_path: string; bucket_id: string; file_size: number | null; file_type: string | null; folder_path: string; parent_folder: string | null; alt_text: string | null; alt_text_es: string | null; description: string | null; category: string | null; tags: string[] | null; width: number | null; height: number | null; focal_x: number; focal_y: number; sizes: Json; uploaded_by: string | null; created_at: string }, 'file_name' | 'file_path' | 'bucket_id', [{"foreignKeyName":"media_files_uploaded_by_fkey","columns":["uploaded_by"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]}]>;
      opening_hours: Table<{ weekday: number; opens: string | null; closes: string | null; version: number }, 'weekday', []>;
      picture_slots: Table<{ slot: string; kind: string; art: string; art_alt_en: string; art_alt_es: string; media_file_id: string | null; drink_id: string | null; coach_id: string | null; version: number }, 'slot' | 'art', [{"foreignKeyName":"picture_slots_coach_id_fkey","columns":["coach_id"],"isOneToOne":true,"referencedRelation":"coaches","referencedColumns":["id"]},{"foreignKeyName":"picture_slots_drink_id_fkey","columns":["drink_id"],"isOneToOne":true,"referencedRelation":"drinks","referencedColumns":["id"]},{"foreignKeyName":"picture_slots_media_file_id_fkey","columns":["media_file_id"],"isOneToOne":false,"referencedRelation":"media_files","referencedColumns":["id"]}]>;
      profiles: Table<{ id: string; email: string; display_name: string; first_name: string; last_name: string; phone: string | null; birthday: string | null; language: string | null; must_change_password: boolean; onboarded_at: string | null; deactivated_at: string | null; created_at: string }, 'id', []>;
      testimonials: Table<{ id: string; author: string; detail_en: string; detail_es: string; quote_en: string; quote_es: string; position: number; is_hidden: boolean; is_sample: boolean; version: number }, 'author', []>;
      user_roles: Table<{ user_id: string; role: Enum<'app_role'>; hourly_rate_cents: number | null }, 'user_id' | 'role', [{"foreignKeyName":"user_roles_user_id_fkey","columns":["user_id"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]}]>;
    };
    Views: Record<never, never>;
    Functions: {
      browse_media: { Args: { area: string; folder?: string | null; words?: string | null; in_category?: string | null; of_kind?: string | null; sort?: string | null; in_trash?: boolean | null; skip?: number | null; take?: number | null }; Returns: Json };
      content_revision: { Args: Record<string, never>; Returns: number };
      delete_media_folder: { Args: { folder_id: string }; Returns: undefined };
      edit_media_folder: { Args: { folder_id: string; name: string; parent: string; about?: string | null }; Returns: undefined };
      list_picture_slots: { Args: Record<string, never>; Returns: Json };
      media_area_totals: { Args: Record<string, never>; Returns: Json };
      media_file_details: { Args: { file_id: string }; Returns: Json };
      give_consent: { Args: { request: string; choices: Json; shown_in: string; given_on: string }; Returns: undefined };
      my_access: { Args: Record<string, never>; Returns: Json };
      place_picture: { Args: { slot_name: string; file_id?: string | null }; Returns: number };
      published_content: { Args: Record<string, never>; Returns: Json };
      stray_media_bytes: { Args: Record<string, never>; Returns: { area: string; key: string }[] };
      tag_media_files: { Args: { file_ids: string[]; added: string[]; removed: string[] }; Returns: number };
      withdraw_consent: { Args: { email?: string | null; phone?: string | null }; Returns: undefined };
    };
    Enums: {
      app_role: 'customer' | 'barista' | 'coach' | 'manager' | 'admin';
      consent_channel: 'email' | 'sms';
      drink_category: 'smoothie' | 'coffee' | 'tea';
      program: 'dance-fitness' | 'strength-training' | 'hiit' | 'step-class' | 'hotworx';
    };
  };
};
