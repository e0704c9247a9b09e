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
      marketing_consents: Table<{ id: string; request_id: string; channel: Enum<'consent_channel'>; contact: string; wording: string; language: string; source: string; given_at: string; given_by: string | null; ended_at: string | null; ended_how: string | null }, 'request_id' | 'channel' | 'contact' | 'wording' | 'language' | 'source', [{"foreignKeyName":"marketing_consents_given_by_fkey","columns":["given_by"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]}]>;
      media_files: Table<{ id: string; file_name: string; file_path: string; bucket_id: string; file_size: number | null; file_type: string | null; folder_path: string; parent_folder: string | null; alt_text: string | null; alt_text_es: string | null; description: string | null; category: string | null; tags: string[] | null; width: number | null; height: number | null; focal_x: number; focal_y: number; sizes: Json; content_hash: string | null; trashed_at: string | null; uploaded_by: string | null; created_at: string; storage_keys: string[]; search_text: string; sort_name: string }, 'file_name' | 'file_path' | 'bucket_id', [{"foreignKeyName":"media_files_uploaded_by_fkey","columns":["uploaded_by"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]}]>;
      media_folders: Table<{ id: string; bucket_id: string; folder_name: string; folder_path: string; parent_folder: string | null; description: string | null; created_by: string | null; created_at: string }, 'bucket_id' | 'folder_name', [{"foreignKeyName":"media_folders_created_by_fkey","columns":["created_by"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]}]>;
      opening_hours: Table<{ weekday: number; opens: string | null; closes: string | null; version: number }, 'weekday', []>;
      picture_slots: Table<{ slot: string; kind: string; art: string; art_alt_en: string; art_alt_es: string; media_file_id: string | null; drink_id: string | null; coach_id: string | null; version: number }, 'slot' | 'art', [{"foreignKeyName":"picture_slots_coach_id_fkey","columns":["coach_id"],"isOneToOne":true,"referencedRelation":"coaches","referencedColumns":["id"]},{"foreignKeyName":"picture_slots_drink_id_fkey","columns":["drink_id"],"isOneToOne":true,"referencedRelation":"drinks","referencedColumns":["id"]},{"foreignKeyName":"picture_slots_media_file_id_fkey","columns":["media_file_id"],"isOneToOne":false,"referencedRelation":"media_files","referencedColumns":["id"]}]>;
      profiles: Table<{ id: string; email: string; display_name: string; first_name: string; last_name: string; phone: string | null; birthday: string | null; language: string | null; must_change_password: boolean; onboarded_at: string | null; deactivated_at: string | null; created_at: string }, 'id', []>;
      shift_breaks: Table<{ id: string; shift_id: string; kind: Enum<'break_kind'>; started_at: string; ended_at: string | null }, 'id' | 'shift_id' | 'kind' | 'started_at', [{"foreignKeyName":"shift_breaks_shift_id_fkey","columns":["shift_id"],"isOneToOne":false,"referencedRelation":"shifts","referencedColumns":["id"]}]>;
      shift_corrections: Table<{ id: string; shift_id: string; before: Json | null; after: Json | null; reason: string; corrected_by: string | null; is_own: boolean; corrected_at: string }, 'id' | 'shift_id' | 'reason' | 'is_own', [{"foreignKeyName":"shift_corrections_corrected_by_fkey","columns":["corrected_by"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]},{"foreignKeyName":"shift_corrections_shift_id_fkey","columns":["shift_id"],"isOneToOne":false,"referencedRelation":"shifts","referencedColumns":["id"]}]>;
      shifts: Table<{ id: string; user_id: string | null; worker_key: string; role: Enum<'app_role'>; hourly_rate_cents: number | null; started_at: string; ended_at: string | null; missed_clock_out: boolean; note: string; is_removed: boolean; version: number }, 'id' | 'worker_key' | 'role' | 'started_at', [{"foreignKeyName":"shifts_user_id_fkey","columns":["user_id"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]}]>;
      testimonials: Table<{ id: string; author: string; detail_en: string; detail_es: string; quote_en: string; quote_es: string; position: number; is_hidden: boolean; is_sample: boolean; version: number }, 'author', []>;
      time_off_requests: Table<{ id: string; user_id: string; first_day: string; last_day: string; reason: string; status: Enum<'time_off_status'>; requested_at: string; decided_by: string | null; decided_at: string | null; decision_note: string }, 'id' | 'user_id' | 'first_day' | 'last_day' | 'reason', [{"foreignKeyName":"time_off_requests_decided_by_fkey","columns":["decided_by"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]},{"foreignKeyName":"time_off_requests_user_id_fkey","columns":["user_id"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]}]>;
      user_roles: Table<{ user_id: string; role: Enum<'app_role'>; hourly_rate_cents: number | null }, 'user_id' | 'role', [{"foreignKeyName":"user_roles_user_id_fkey","columns":["user_id"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]}]>;
      week_approvals: Table<{ id: string; first_day: string; last_day: string; starts_at: string; ends_at: string; approved_by: string | null; approved_at: string; awaits_second: boolean; seconded_by: string | null; reopened_by: string | null; reopened_at: string | null; reopen_reason: string | null }, 'first_day' | 'last_day' | 'starts_at' | 'ends_at', [{"foreignKeyName":"week_approvals_approved_by_fkey","columns":["approved_by"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]},{"foreignKeyName":"week_approvals_reopened_by_fkey","columns":["reopened_by"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]},{"foreignKeyName":"week_approvals_seconded_by_fkey","columns":["seconded_by"],"isOneToOne":false,"referencedRelation":"profiles","referencedColumns":["id"]}]>;
    };
    Views: Record<never, never>;
    Functions: {
      approve_period: { Args: { day: string; weeks: number; fingerprint: string }; Returns: undefined };
      browse_media: { Args: { area: string; folder?: string | null; words?: string | null; in_category?: string | null; of_kind?: string | null; sort?: string | null; in_trash?: boolean | null; skip?: number | null; take?: number | null }; Returns: Json };
      clock_in: { Args: { shift_id: string; as_role: Enum<'app_role'> }; Returns: undefined };
      clock_out: { Args: { shift_id: string }; Returns: undefined };
      content_revision: { Args: Record<string, never>; Returns: number };
      correct_shift: { Args: { correction_id: string; shift_id: string; facts: Json; reason: string; person?: string | null; seen_version?: number | null }; Returns: undefined };
      decide_time_off: { Args: { request_id: string; approve: boolean; note?: string | null }; Returns: undefined };
      delete_media_folder: { Args: { folder_id: string }; Returns: undefined };
      edit_media_folder: { Args: { folder_id: string; name: string; parent: string; about?: string | null }; Returns: undefined };
      end_break: { Args: { break_id: string }; Returns: undefined };
      give_consent: { Args: { request: string; choices: Json; shown_in: string; given_on: string }; Returns: undefined };
      list_picture_slots: { Args: Record<string, never>; Returns: Json };
      media_area_totals: { Args: Record<string, never>; Returns: Json };
      media_file_details: { Args: { file_id: string }; Returns: Json };
      my_access: { Args: Record<string, never>; Returns: Json };
      my_clock: { Args: Record<string, never>; Returns: Json };
      my_time_off: { Args: { skip?: number | null; take?: number | null }; Returns: Json };
      my_timesheet: { Args: { day?: string | null }; Returns: Json };
      place_picture: { Args: { slot_name: string; file_id?: string | null }; Returns: number };
      published_content: { Args: Record<string, never>; Returns: Json };
      remove_shift: { Args: { correction_id: string; shift_id: string; seen_version: number; reason: string }; Returns: undefined };
      reopen_week: { Args: { approval_id: string; reason: string }; Returns: undefined };
      report_missed_clock_out: { Args: { shift_id: string; note: string }; Returns: undefined };
      request_time_off: { Args: { request_id: string; first_day: string; last_day: string; reason: string }; Returns: undefined };
      start_break: { Args: { break_id: string; shift_id: string; kind: Enum<'break_kind'> }; Returns: undefined };
      stray_media_bytes: { Args: Record<string, never>; Returns: { area: string; key: string }[] };
      tag_media_files: { Args: { file_ids: string[]; added: string[]; removed: string[] }; Returns: number };
      team_time_off: { Args: { list: string; skip?: number | null; take?: number | null }; Returns: Json };
      time_pending: { Args: Record<string, never>; Returns: Json };
      timesheet: { Args: { day?: string | null; weeks?: number | null }; Returns: Json };
      unended_shifts: { Args: Record<string, never>; Returns: Json };
      withdraw_consent: { Args: { email?: string | null; phone?: string | null }; Returns: undefined };
      withdraw_time_off: { Args: { request_id: string }; Returns: undefined };
    };
    Enums: {
      app_role: 'customer' | 'barista' | 'coach' | 'manager' | 'admin';
      break_kind: 'rest' | 'meal';
      consent_channel: 'email' | 'sms';
      drink_category: 'smoothie' | 'coffee' | 'tea';
      program: 'dance-fitness' | 'strength-training' | 'hiit' | 'step-class' | 'hotworx';
      time_off_status: 'pending' | 'approved' | 'denied' | 'withdrawn';
    };
  };
};
