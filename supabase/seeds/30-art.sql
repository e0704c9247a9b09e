-- Each sample drink and coach has a drawing of its own, named after its slot.
update public.picture_slots s
set art = case when s.drink_id is null and s.coach_id is null then s.art else replace(s.slot, ':', '-') || '.svg' end,
  art_alt_en = alt.english,
  art_alt_es = alt.spanish
from (values
  ('home-hero', 'A pink iced tea between a kettlebell and a stopwatch, in front of a rising sun', 'Un té helado rosa entre una pesa rusa y un cronómetro, frente a un sol naciente'),
  ('home-video', 'Fruit and music notes float around an iced tea, a kettlebell and a stopwatch', 'Frutas y notas musicales flotan alrededor de un té helado, una pesa rusa y un cronómetro'),
  ('home-about', 'A cafe counter with a blender and a citrus tea, and a dance studio through the arch behind it', 'La barra del café con una licuadora y un té de cítricos, y el estudio de baile al fondo'),
  ('home-transformation', 'A plant, a drink, a kettlebell and a sneaker on steps that climb toward the sun', 'Una planta, una bebida, una pesa rusa y un tenis en escalones que suben hacia el sol'),
  ('menu-hero', 'A mocha, a pineapple smoothie and a cucumber tea on a winners'' podium', 'Un moca, un batido de piña y un té de pepino en un podio'),
  ('about-hero', 'A storefront with a striped awning, a drink in one window and a kettlebell in the other', 'Un local con toldo de rayas, una bebida en una ventana y una pesa rusa en la otra'),
  ('about-story', 'A boombox and a blender share a table under a string of papel picado', 'Una grabadora y una licuadora comparten mesa bajo una tira de papel picado'),
  ('challenge-hero', 'A 21-day calendar with most days checked off, behind a sneaker, a dumbbell and a drink', 'Un calendario de 21 días casi completo, detrás de un tenis, una mancuerna y una bebida'),
  ('program:dance-fitness', 'A boombox and two maracas under a mirror ball', 'Una grabadora y dos maracas bajo una bola de espejos'),
  ('program:strength-training', 'A kettlebell, a dumbbell and a weight plate under a loaded barbell', 'Una pesa rusa, una mancuerna y un disco bajo una barra con peso'),
  ('program:hiit', 'A big stopwatch with lightning bolts and a jump rope', 'Un gran cronómetro con rayos y una cuerda para saltar'),
  ('program:step-class', 'A pair of pink sneakers stepping onto a platform', 'Un par de tenis rosas subiendo a un step'),
  ('program:hotworx', 'An exercise bike in a glowing infrared pod, beside a thermometer', 'Una bicicleta fija en una cabina de infrarrojos encendida, junto a un termómetro'),
  ('drink:power-banana', 'A banana shake in a jar, with banana slices and a striped straw', 'Un batido de banana en un tarro, con rodajas de banana y un popote de rayas'),
  ('drink:oreo-maxout', 'A cookies and cream shake with chocolate drizzle, whipped topping and a cookie', 'Un batido de galletas con chocolate, crema batida y una galleta'),
  ('drink:cheesecake', 'Layers of strawberry, cream and crumble in a round glass, topped with a strawberry', 'Capas de fresa, crema y galleta en un vaso redondo, con una fresa encima'),
  ('drink:island-fuel', 'A golden smoothie with a pineapple wedge, between a coconut and a mango', 'Un batido dorado con un trozo de piña, entre un coco y un mango'),
  ('drink:mocha-strength', 'A mocha in a glass mug, with whipped topping and a piece of chocolate', 'Un moca en una taza de vidrio, con crema batida y un trozo de chocolate'),
  ('drink:macchiato-focus', 'Espresso sinking into milk over ice, with ribbons of caramel', 'Espresso que baja por la leche con hielo, con hilos de caramelo'),
  ('drink:the-classic', 'A steaming latte in a coral cup, with a heart in the foam', 'Un latte humeante en una taza coral, con un corazón en la espuma'),
  ('drink:berryfit-matcha', 'Layers of matcha, milk and berries over ice, with mint and a raspberry', 'Capas de matcha, leche y frutos rojos con hielo, menta y una frambuesa'),
  ('drink:dragon-surge', 'A bright pink iced tea with dragon fruit and lime', 'Un té helado rosa intenso con pitahaya y limón'),
  ('drink:wildin-out', 'A blue and purple iced tea in a bottle, with berries and a looped straw', 'Un té helado azul y morado en botella, con moras y un popote en espiral'),
  ('drink:citrus-drive', 'A tall iced tea full of orange, lemon and grapefruit slices', 'Un té helado en vaso alto, lleno de rodajas de naranja, limón y toronja'),
  ('drink:tropical-drive', 'A sunset-colored iced tea in a goblet, with passion fruit and a paper umbrella', 'Un té helado color atardecer en copa, con maracuyá y una sombrillita'),
  ('drink:spicy-pepino', 'A green iced tea with cucumber slices and a red chamoy rim', 'Un té helado verde con rodajas de pepino, escarchado con chamoy'),
  ('coach:marisol', 'Drawing of a smiling coach with long dark hair, hoop earrings and a hibiscus flower', 'Dibujo de una coach sonriente de cabello largo y oscuro, con arracadas y una flor'),
  ('coach:daniela', 'Drawing of a smiling coach with her curls tied up in a teal headband', 'Dibujo de una coach sonriente con los rizos recogidos con una banda turquesa'),
  ('coach:andre', 'Drawing of a smiling coach with a beard and a stopwatch around his neck', 'Dibujo de un coach sonriente con barba y un cronómetro al cuello'),
  ('coach:lucia', 'Drawing of a smiling coach with freckles and a high auburn ponytail', 'Dibujo de una coach sonriente con pecas y una cola de caballo alta')
) as alt (slot, english, spanish)
where s.slot = alt.slot;
