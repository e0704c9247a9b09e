alter type public.content_kind add value 'pages';
