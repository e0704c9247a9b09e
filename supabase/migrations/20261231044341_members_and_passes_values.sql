alter type public.content_kind add value 'pass_types';
