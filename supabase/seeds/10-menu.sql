insert into public.menu_categories (
  slug, position, is_sample, name_en, name_es, short_name_en, short_name_es, singular_en, singular_es, description_en, description_es
) values (
  'smoothie', 1, true, 'Performance Smoothies', 'Batidos de rendimiento', 'Smoothies', 'Batidos', 'Performance Smoothie', 'Batido de rendimiento',
  'Thick, cold protein shakes for the walk out of class, or the morning with no time to sit down.',
  'Espesos, bien fríos y llenos de proteína, para salir de clase o para esas mañanas sin tiempo de sentarte.'
), (
  'coffee', 2, true, 'Protein Coffees', 'Cafés con proteína', 'Coffees', 'Cafés', 'Protein Coffee', 'Café con proteína',
  'Your daily coffee or matcha, with about half the protein of a shake stirred in.',
  'Tu cafecito o tu matcha de todos los días, con cerca de la mitad de la proteína de un batido.'
), (
  'tea', 3, true, 'Energy Teas', 'Tés energizantes', 'Teas', 'Tés', 'Energy Tea', 'Té energizante',
  'Bright, light and shaken over plenty of ice. Pick one up on your way into the studio.',
  'Ligeros, frutales y con mucho hielo. Llévate uno antes de entrar al estudio.'
);

update public.menu_categories set home_label_en = english, home_label_es = spanish
from (values ('smoothie', 'Smoothie', 'Batido'), ('coffee', 'Protein Shake', 'Batido de proteína')) labels (category, english, spanish)
where slug = category;

-- Recipes, prices and nutrition are made up, so every row is flagged as sample. Allergens are left for the owner to enter.
insert into public.drinks (
  slug, category, name_en, name_es, price_cents, position, is_featured, is_sample,
  calories, protein_g, carbs_g, fat_g, sugar_g, caffeine_mg,
  description_en, description_es, long_description_en, long_description_es,
  ingredients_en, ingredients_es, notes_en, notes_es
) values (
  'power-banana', 'smoothie', 'Power Banana', 'Power Banana', 795, 1, true, true,
  340, 30, 38, 8, 17, null,
  'Banana, peanut butter and a shake of cinnamon.',
  'Banana, crema de cacahuate y un toque de canela.',
  'A whole frozen banana blended with vanilla protein, oats and peanut butter. It tastes like banana bread and holds you until lunch.',
  'Una banana entera congelada con proteína de vainilla, avena y crema de cacahuate. Sabe a pan de banana y te sostiene hasta el almuerzo.',
  '{Banana, Vanilla protein, Peanut butter, Oats, Almond milk, Cinnamon}',
  '{Banana, Proteína de vainilla, Crema de cacahuate, Avena, Leche de almendra, Canela}',
  'Most of the sugar comes from the banana.',
  'Casi toda el azúcar viene de la banana.'
), (
  'oreo-maxout', 'smoothie', 'Oreo Maxout', 'Oreo Maxout', 850, 2, false, true,
  360, 32, 36, 10, 18, null,
  'Cookies and cream with a dark chocolate drizzle.',
  'Galletas con crema y un hilo de chocolate oscuro.',
  'The milkshake you wanted as a kid, rebuilt for leg day. We blend the cookies in last, so there is crunch in every sip.',
  'La malteada de tu infancia, hecha para el día de pierna. Las galletas van al final para que cada trago quede crujiente.',
  '{Cookies and cream protein, Chocolate cookies, Low-fat milk, Dark chocolate drizzle, Whipped topping}',
  '{Proteína de galletas con crema, Galletas de chocolate, Leche baja en grasa, Chocolate oscuro, Crema batida}',
  'Figures include the topping and the drizzle.',
  'Las cifras incluyen la crema y el chocolate.'
), (
  'cheesecake', 'smoothie', 'Cheesecake', 'Cheesecake', 850, 3, false, true,
  320, 29, 33, 8, 16, null,
  'Strawberry swirl, tangy cream and a graham crumble.',
  'Remolino de fresa, crema suave y galleta molida.',
  'Greek yogurt gives it the tang, strawberries give it the swirl, and a layer of graham crumble finishes the slice.',
  'El yogur griego le da lo acidito, las fresas el color y una capa de galleta graham completa la rebanada.',
  '{Vanilla protein, Strawberries, Greek yogurt, Graham crumble, Low-fat milk, Lemon zest}',
  '{Proteína de vainilla, Fresas, Yogur griego, Galleta graham, Leche baja en grasa, Ralladura de limón}',
  'Figures include the crumble.',
  'Las cifras incluyen la galleta.'
), (
  'island-fuel', 'smoothie', 'Island Fuel', 'Island Fuel', 795, 4, false, true,
  290, 28, 34, 5, 21, null,
  'Pineapple, mango and coconut, blended icy.',
  'Piña, mango y coco, bien helados.',
  'Our lightest shake borrows from the piña colada: ripe pineapple and mango, coconut milk and a squeeze of lime. Made for after a hot class.',
  'Nuestro batido más ligero se inspira en la piña colada: piña y mango maduros, leche de coco y un chorrito de limón. Ideal después de una clase con calor.',
  '{Pineapple, Mango, Vanilla protein, Light coconut milk, Lime}',
  '{Piña, Mango, Proteína de vainilla, Leche de coco ligera, Limón}',
  'Sweetened by the fruit.',
  'Endulzado con la propia fruta.'
), (
  'mocha-strength', 'coffee', 'Mocha Strength', 'Mocha Strength', 695, 5, true, true,
  190, 16, 20, 5, 10, 95,
  'Espresso and dark cocoa, blended with chocolate protein.',
  'Espresso y cacao oscuro con proteína de chocolate.',
  'Espresso, dark cocoa and chocolate protein, blended with ice until it stands up to a straw. Coffee and breakfast in one hand.',
  'Espresso, cacao oscuro y proteína de chocolate, licuados con hielo hasta quedar espesos. Café y desayuno en una sola mano.',
  '{Espresso, Chocolate protein, Dark cocoa, Low-fat milk, Whipped topping}',
  '{Espresso, Proteína de chocolate, Cacao oscuro, Leche baja en grasa, Crema batida}',
  'About as much caffeine as a cup of brewed coffee.',
  'Más o menos la cafeína de una taza de café.'
), (
  'macchiato-focus', 'coffee', 'Macchiato Focus', 'Macchiato Focus', 695, 6, false, true,
  180, 15, 21, 4, 12, 100,
  'Espresso over vanilla protein milk, with caramel.',
  'Espresso sobre leche con proteína de vainilla y caramelo.',
  'Cold vanilla protein milk, a slow pour of espresso and a ribbon of caramel. Sip it in layers or stir it all together.',
  'Leche fría con proteína de vainilla, espresso servido despacio y un listón de caramelo. Tómalo por capas o revuélvelo todo.',
  '{Espresso, Vanilla protein, Low-fat milk, Caramel, Ice}',
  '{Espresso, Proteína de vainilla, Leche baja en grasa, Caramelo, Hielo}',
  'Figures include the caramel.',
  'Las cifras incluyen el caramelo.'
), (
  'the-classic', 'coffee', 'The Classic', 'El Clásico', 595, 7, false, true,
  130, 15, 9, 4, 7, 90,
  'A smooth house latte with the protein built in.',
  'El latte de la casa, suave y con proteína.',
  'No syrup and no fuss: espresso and silky steamed milk, with a protein so plain that all you taste is the coffee.',
  'Sin jarabes ni complicaciones: espresso y leche cremosa al vapor, con una proteína tan neutra que solo sabe a café con leche.',
  '{Espresso, Unflavored protein, Low-fat milk}',
  '{Espresso, Proteína sin sabor, Leche baja en grasa}',
  'Served hot, or over ice if you ask.',
  'Se sirve caliente, o con hielo si lo pides.'
), (
  'berryfit-matcha', 'coffee', 'Berryfit Matcha', 'Berryfit Matcha', 725, 8, false, true,
  170, 14, 20, 4, 12, 80,
  'Whisked matcha over crushed berries and cold milk.',
  'Matcha batido sobre frutos rojos y leche fría.',
  'Three layers in one glass: crushed berries, vanilla protein milk and freshly whisked matcha. Earthy on top, sweet at the bottom.',
  'Tres capas en un vaso: frutos rojos machacados, leche con proteína de vainilla y matcha recién batido. Herbal arriba y dulce al fondo.',
  '{Matcha, Raspberries, Blueberries, Vanilla protein, Oat milk, Ice}',
  '{Matcha, Frambuesas, Arándanos azules, Proteína de vainilla, Leche de avena, Hielo}',
  'No coffee here: the caffeine comes from the matcha.',
  'No lleva café: la cafeína viene del matcha.'
), (
  'dragon-surge', 'tea', 'Dragon Surge', 'Dragon Surge', 675, 9, true, true,
  45, 0, 11, 0, 7, 175,
  'Dragon fruit, lychee and lime over green tea.',
  'Pitahaya, lichi y limón con té verde.',
  'Shocking pink and not too sweet. Green tea shaken with dragon fruit, lychee and lime, for the class you almost skipped.',
  'Rosa encendido y no muy dulce. Té verde agitado con pitahaya, lichi y limón, para esa clase a la que casi no venías.',
  '{Green tea, Dragon fruit, Lychee, Lime, Guarana, Ice}',
  '{Té verde, Pitahaya, Lichi, Limón, Guaraná, Hielo}',
  'High in caffeine. Not for children, or if you are pregnant or sensitive to caffeine.',
  'Alto en cafeína. No es para menores, ni si estás embarazada o eres sensible a la cafeína.'
), (
  'wildin-out', 'tea', 'Wildin'' Out', 'Wildin'' Out', 675, 10, false, true,
  40, 0, 10, 0, 6, 170,
  'Wild berries and blue raspberry, layered loud.',
  'Moras silvestres y frambuesa azul, en capas.',
  'Blackberry at the bottom, blue raspberry on top and black tea all the way through. One stir and it turns purple.',
  'Zarzamora abajo, frambuesa azul arriba y té negro de principio a fin. Revuélvelo y se pinta de morado.',
  '{Black tea, Blackberries, Blueberries, Blue raspberry flavor, Guarana, Ice}',
  '{Té negro, Zarzamoras, Arándanos azules, Sabor a frambuesa azul, Guaraná, Hielo}',
  'High in caffeine. Not for children, or if you are pregnant or sensitive to caffeine.',
  'Alto en cafeína. No es para menores, ni si estás embarazada o eres sensible a la cafeína.'
), (
  'citrus-drive', 'tea', 'Citrus Drive', 'Citrus Drive', 650, 11, false, true,
  35, 0, 9, 0, 6, 160,
  'Orange, lemon and grapefruit with a clean finish.',
  'Naranja, limón amarillo y toronja, muy frescos.',
  'Three kinds of citrus squeezed into cold green tea, with a little ginger. Sharp enough to wake you for the early class.',
  'Tres cítricos exprimidos en té verde frío, con un poco de jengibre. Te despierta hasta para la primera clase del día.',
  '{Green tea, Orange, Lemon, Grapefruit, Ginger, Guarana, Ice}',
  '{Té verde, Naranja, Limón amarillo, Toronja, Jengibre, Guaraná, Hielo}',
  'High in caffeine. Not for children, or if you are pregnant or sensitive to caffeine.',
  'Alto en cafeína. No es para menores, ni si estás embarazada o eres sensible a la cafeína.'
), (
  'tropical-drive', 'tea', 'Tropical Drive', 'Tropical Drive', 650, 12, false, true,
  50, 0, 12, 0, 9, 150,
  'Mango and passion fruit on a hibiscus sunset.',
  'Mango y maracuyá sobre un atardecer de jamaica.',
  'Mango and passion fruit tea floated over tart hibiscus, so it pours like a sunset. The closest a weekday gets to the beach.',
  'Té de mango y maracuyá sobre jamaica acidita, con los colores de un atardecer. Lo más cerca de la playa que se llega entre semana.',
  '{Green tea, Mango, Passion fruit, Hibiscus, Guarana, Ice}',
  '{Té verde, Mango, Maracuyá, Flor de jamaica, Guaraná, Hielo}',
  'High in caffeine. Not for children, or if you are pregnant or sensitive to caffeine.',
  'Alto en cafeína. No es para menores, ni si estás embarazada o eres sensible a la cafeína.'
), (
  'spicy-pepino', 'tea', 'Spicy Pepino', 'Pepino Picante', 695, 13, false, true,
  30, 0, 7, 0, 4, 145,
  'Cucumber and lime with a chamoy and chile rim.',
  'Pepino y limón, escarchado con chamoy y chile.',
  'The fruit cart in a glass. Cool cucumber and lime over green tea, with a rim of chamoy and chile salt that bites back.',
  'El puesto de fruta en un vaso. Pepino fresco y limón con té verde, escarchado con chamoy y chilito del que sí pica.',
  '{Green tea, Cucumber, Lime, Chamoy, Chile salt, Guarana, Ice}',
  '{Té verde, Pepino, Limón, Chamoy, Chile con sal, Guaraná, Hielo}',
  'High in caffeine. Not for children, or if you are pregnant or sensitive to caffeine.',
  'Alto en cafeína. No es para menores, ni si estás embarazada o eres sensible a la cafeína.'
);

insert into public.drink_options (
  slug, name_en, name_es, price_cents, categories, position, is_sample, description_en, description_es
) values (
  'protein-40g', '40G upgrade', 'Mejora a 40G', 150, '{smoothie,coffee}', 1, true,
  'We add protein until your drink reaches 40 g. The flavor stays the same.',
  'Le agregamos proteína a tu bebida hasta llegar a 40 g. El sabor no cambia.'
), (
  'ignited', 'Ignited', 'Ignited', 250, '{smoothie}', 2, true,
  'The biggest version of any shake, with about 45–50 g of protein for your heaviest days.',
  'La versión más potente de cualquier batido, con unos 45–50 g de proteína para tus días más pesados.'
);

with milk as (
  insert into public.choice_groups (name_en, name_es, is_required, max_choices, categories, position, is_sample)
  values ('Milk', 'Leche', true, 1, '{smoothie,coffee}', 1, true) returning id
)
insert into public.drink_options (group_id, slug, name_en, name_es, price_cents, is_default, position, is_sample)
select id, choices.*, true from milk, (values
  ('house-milk', 'House milk', 'Leche de la casa', 0, true, 3),
  ('almond-milk', 'Almond milk', 'Leche de almendra', 75, false, 4),
  ('oat-milk', 'Oat milk', 'Leche de avena', 75, false, 5)
) choices;
