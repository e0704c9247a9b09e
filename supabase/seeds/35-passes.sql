-- The sample's passes. Their prices are made up.
insert into public.pass_types
  (kind, name_en, name_es, description_en, description_es, price_cents, credits, valid_days, position, is_sample)
values
  ('intro', 'Two weeks to try it all', 'Dos semanas para probarlo todo',
    'Meet every coach and find the class that gets you out the door.',
    'Conoce a cada coach y encuentra la clase que te saca de casa.', 3900, null, 14, 1, true),
  ('drop-in', 'Single class', 'Clase suelta',
    'For a free evening, or a friend in town.', 'Para una tarde libre o una visita de paso.', 1800, 1, 30, 2, true),
  ('pack', '10-class pack', 'Paquete de 10 clases',
    'Once or twice a week, at your own pace.', 'Una o dos veces por semana, a tu ritmo.', 15000, 10, 90, 3, true),
  ('month', 'All-in month', 'Mes completo',
    'For when the studio is part of your week.', 'Para cuando el estudio ya es parte de tu semana.', 12900, null, null, 4, true);
