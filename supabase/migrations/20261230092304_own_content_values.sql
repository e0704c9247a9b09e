alter type public.content_kind add value 'menu_categories';

alter type public.content_kind add value 'choice_groups';

alter type public.content_kind add value 'programs';

alter type public.content_kind add value 'brand';

alter type public.content_kind add value 'page_layouts';
