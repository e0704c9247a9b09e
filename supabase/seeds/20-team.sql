insert into public.coaches (slug, name, title_en, title_es, programs, position, is_published, is_sample) values
  ('marisol', 'Marisol Vega', 'Lead teacher and Zumba instructor', 'Maestra principal e instructora de Zumba', '{dance-fitness,step-class}', 1, true, true),
  ('daniela', 'Daniela Ortiz', 'Dance instructor', 'Instructora de baile', '{dance-fitness,hotworx}', 2, true, true),
  ('andre', 'André Coleman', 'Fitness coach and personal trainer', 'Coach de fitness y entrenador personal', '{strength-training,hiit,hotworx}', 3, true, true),
  ('lucia', 'Lucía Paredes', 'Zumba instructor', 'Instructora de Zumba', '{dance-fitness,step-class}', 4, true, true);
