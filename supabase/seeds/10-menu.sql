insert into public.drinks (slug, category, name_en, name_es, price_cents, position, is_featured, is_sample) values
  ('power-banana', 'smoothie', 'Power Banana', 'Power Banana', 795, 1, true, true),
  ('oreo-maxout', 'smoothie', 'Oreo Maxout', 'Oreo Maxout', 850, 2, false, true),
  ('cheesecake', 'smoothie', 'Cheesecake', 'Cheesecake', 850, 3, false, true),
  ('island-fuel', 'smoothie', 'Island Fuel', 'Island Fuel', 795, 4, false, true),
  ('mocha-strength', 'coffee', 'Mocha Strength', 'Mocha Strength', 695, 5, true, true),
  ('macchiato-focus', 'coffee', 'Macchiato Focus', 'Macchiato Focus', 695, 6, false, true),
  ('the-classic', 'coffee', 'The Classic', 'El Clásico', 595, 7, false, true),
  ('berryfit-matcha', 'coffee', 'Berryfit Matcha', 'Berryfit Matcha', 725, 8, false, true),
  ('dragon-surge', 'tea', 'Dragon Surge', 'Dragon Surge', 675, 9, true, true),
  ('wildin-out', 'tea', 'Wildin'' Out', 'Wildin'' Out', 675, 10, false, true),
  ('citrus-drive', 'tea', 'Citrus Drive', 'Citrus Drive', 650, 11, false, true),
  ('tropical-drive', 'tea', 'Tropical Drive', 'Tropical Drive', 650, 12, false, true),
  ('spicy-pepino', 'tea', 'Spicy Pepino', 'Pepino Picante', 695, 13, false, true);

insert into public.drink_options (slug, name_en, name_es, price_cents, categories, position, is_sample) values
  ('protein-40g', '40G upgrade', 'Mejora a 40G', 150, '{smoothie,coffee}', 1, true),
  ('ignited', 'Ignited', 'Ignited', 250, '{smoothie}', 2, true);
