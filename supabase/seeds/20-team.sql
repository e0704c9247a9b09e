insert into public.programs (
  slug, name_en, name_es, hue, position, is_sample,
  title_en, title_es, eyebrow_en, eyebrow_es, teaser_en, teaser_es, lead_en, lead_es, button_en, button_es, promise_en, promise_es,
  choice_en, choice_es, bring_en, bring_es, arrive_en, arrive_es, after_en, after_es, caution_en, caution_es, closing_en, closing_es,
  figures, benefits, class_types
) values (
  'dance-fitness', 'Dance Fitness', 'Baile fitness', 'pink', 1, true,
  'Dance fitness classes', 'Clases de baile fitness',
  'Zumba · Body Jam · Dance Mix', 'Zumba · Body Jam · Dance Mix',
  'Cumbia, hip-hop and cardio you forget is cardio.', 'Cumbia, hip-hop y cardio que no se siente como cardio.',
  'Salsa, cumbia, reggaeton and hip-hop, with steps you pick up as you go. If you can sway in your kitchen, you are ready.',
  'Salsa, cumbia, reguetón y hip-hop, con pasos que aprendes sobre la marcha. Si bailas en tu cocina, ya tienes lo necesario.',
  '', '',
  'The hour goes by like one good song.', 'La hora se te va como una buena canción.',
  'Pick your playlist.', 'Elige tu ritmo.',
  'Sneakers that let you pivot, light clothes, water and a small towel.',
  'Tenis que te dejen girar, ropa ligera, agua y una toalla pequeña.',
  'Come ten minutes early and stand mid-room, so there is someone to follow whichever way you turn.',
  'Llega diez minutos antes y ponte a medio salón: así tendrás a quién seguir hacia donde gires.',
  'Cool down with something cold at the counter. Expect the steps to click around your third class.',
  'Refréscate con algo frío en la barra. Los pasos suelen salir solos hacia la tercera clase.',
  'Calorie figures are estimates and vary with body and effort. If you are pregnant, injured or managing a health condition, check with your doctor first and tell your coach.',
  'Las calorías son estimadas y varían según el cuerpo y el esfuerzo. Si estás embarazada o tienes una lesión o una condición de salud, consulta primero a tu médico y avísale a tu coach.',
  'The next song is yours.', 'La próxima canción es tuya.',
  '[{"value_en": "600", "value_es": "600", "label_en": "calories in a class, at the top end", "label_es": "calorías por clase, como máximo"},
    {"value_en": "3", "value_es": "3", "label_en": "styles to choose from", "label_es": "estilos para elegir"},
    {"value_en": "0", "value_es": "0", "label_en": "dance lessons needed first", "label_es": "clases de baile previas"}]',
  '[{"title_en": "A stronger heart", "title_es": "Un corazón más fuerte",
     "body_en": "Fast songs and slow songs take turns, so you build stamina and burn up to 600 calories without watching a clock.",
     "body_es": "Alternamos canciones rápidas y lentas para que ganes resistencia y quemes hasta 600 calorías sin mirar el reloj."},
    {"title_en": "Better balance and coordination", "title_es": "Más equilibrio y coordinación",
     "body_en": "Turning, traveling and changing direction wakes up muscles that a treadmill never asks for.",
     "body_es": "Girar, desplazarte y cambiar de dirección despierta músculos que la caminadora nunca usa."},
    {"title_en": "A lighter mood", "title_es": "Mejor ánimo",
     "body_en": "It is hard to keep thinking about work while a whole room sings the chorus.",
     "body_es": "Cuesta seguir pensando en el trabajo cuando todo el salón canta el coro."}]',
  '[{"name_en": "Zumba", "name_es": "Zumba", "tag_en": "Latin rhythms", "tag_es": "Ritmos latinos",
     "body_en": "Merengue, salsa, cumbia and reggaeton. A few steps to a song, repeated until they are yours.",
     "body_es": "Merengue, salsa, cumbia y reguetón. Pocos pasos por canción, repetidos hasta que sean tuyos."},
    {"name_en": "Body Jam", "name_es": "Body Jam", "tag_en": "Choreography", "tag_es": "Coreografía",
     "body_en": "House, hip-hop and club tracks. Build a routine eight counts at a time, then dance it full out.",
     "body_es": "House, hip-hop y música de club. Armas la rutina de ocho en ocho y al final la bailas con todo."},
    {"name_en": "Dance Mix", "name_es": "Dance Mix", "tag_en": "A bit of everything", "tag_es": "Un poco de todo",
     "body_en": "Pop, throwbacks and whatever the room requests. The easiest place to find your style.",
     "body_es": "Pop, éxitos de siempre y lo que pida el salón. La forma más fácil de encontrar tu estilo."}]'
), (
  'strength-training', 'Strength Training', 'Entrenamiento de fuerza', 'blue', 2, true,
  'Strength training classes', 'Clases de entrenamiento de fuerza',
  'Body Pump · Circuits · Core', 'Body Pump · Circuitos · Core',
  'Bars, bells and a coach with an eye on your form.', 'Barras, pesas y un coach pendiente de tu técnica.',
  'Learn to lift well, then lift a little more. A coach watches your form and you choose the weight, every single set.',
  'Aprende a levantar bien y luego levanta un poco más. Un coach cuida tu técnica y tú eliges el peso en cada serie.',
  '', '',
  'Carry all the groceries in one trip.', 'Carga todas las bolsas en un solo viaje.',
  'Three ways to get strong.', 'Tres caminos a la fuerza.',
  'Flat, stable shoes, water and a towel. The weights are here.',
  'Tenis planos y estables, agua y toalla. Las pesas las ponemos nosotros.',
  'Come ten minutes early so your coach can set up your station. Start lighter than you think you need.',
  'Llega diez minutos antes para armar tu estación con tu coach. Empieza con menos peso del que crees.',
  'Get some protein in, and leave a day before you lift again. A little soreness is normal.',
  'Toma algo de proteína y deja pasar un día antes de volver a levantar. Un poco de dolor muscular es normal.',
  'Calorie figures are estimates and vary with body and effort. If you are pregnant, injured or managing a health condition, check with your doctor first and tell your coach.',
  'Las calorías son estimadas y varían según el cuerpo y el esfuerzo. Si estás embarazada o tienes una lesión o una condición de salud, consulta primero a tu médico y avísale a tu coach.',
  'Stronger starts light.', 'La fuerza empieza con poco peso.',
  '[{"value_en": "5", "value_es": "5", "label_en": "basics: squat, hinge, push, pull and carry", "label_es": "básicos: sentadilla, bisagra, empuje, jalón y carga"},
    {"value_en": "2–3", "value_es": "2–3", "label_en": "classes a week is a good rhythm", "label_es": "clases por semana es un buen ritmo"},
    {"value_en": "1", "value_es": "1", "label_en": "person to beat: you, last week", "label_es": "rival: tú, la semana pasada"}]',
  '[{"title_en": "Muscle you can use", "title_es": "Músculo que sí usas",
     "body_en": "Stairs, suitcases and sleeping toddlers all get lighter when you train the moves behind them.",
     "body_es": "Las escaleras, las maletas y los niños dormidos pesan menos cuando entrenas esos movimientos."},
    {"title_en": "Sturdier bones and joints", "title_es": "Huesos y articulaciones más firmes",
     "body_en": "Lifting regularly helps keep bones dense and gives your knees, hips and back more support.",
     "body_es": "Levantar con constancia ayuda a conservar los huesos y da más soporte a rodillas, cadera y espalda."},
    {"title_en": "Progress you can count", "title_es": "Progreso que se puede contar",
     "body_en": "One more rep, one more plate. You will see it on the bar well before you see it in the mirror.",
     "body_es": "Una repetición más, un disco más. Lo verás en la barra mucho antes que en el espejo."}]',
  '[{"name_en": "Body Pump", "name_es": "Body Pump", "tag_en": "Barbell", "tag_es": "Con barra",
     "body_en": "Light to moderate weight and lots of reps, one muscle group to a song, from legs to shoulders.",
     "body_es": "Peso ligero o moderado y muchas repeticiones: un grupo muscular por canción, de piernas a hombros."},
    {"name_en": "Circuit Training", "name_es": "Entrenamiento en circuito", "tag_en": "Stations", "tag_es": "Por estaciones",
     "body_en": "Move from kettlebells to dumbbells to bands with a partner. Nothing lasts long enough to get boring.",
     "body_es": "Pasa de las pesas rusas a las mancuernas y a las bandas, en pareja. Nada dura tanto como para aburrirte."},
    {"name_en": "Core & Conditioning", "name_es": "Core y condición física", "tag_en": "Mat work", "tag_es": "En colchoneta",
     "body_en": "Slow, exact work for your abs, back and hips that makes every other lift feel steadier.",
     "body_es": "Trabajo lento y preciso de abdomen, espalda y cadera que te da firmeza en todo lo demás."}]'
), (
  'hiit', 'HIIT', 'HIIT', 'yellow', 3, true,
  'HIIT classes', 'Clases de HIIT',
  'Tabata · AMRAP · EMOM', 'Tabata · AMRAP · EMOM',
  'Short bursts, real rest, done in 45 minutes.', 'Ráfagas cortas, descanso real y listo en 45 minutos.',
  'High-intensity intervals for full calendars. Go hard, breathe, go again, and be out the door in 30 to 45 minutes.',
  'Intervalos de alta intensidad para agendas llenas. Das todo, respiras, repites y en 30 a 45 minutos ya terminaste.',
  '', '',
  'You can do anything for twenty seconds.', 'Veinte segundos los aguanta cualquiera.',
  'Three games against the clock.', 'Tres juegos contra el reloj.',
  'Supportive trainers, a towel and more water than you think you need.',
  'Tenis con buen soporte, una toalla y más agua de la que crees necesitar.',
  'Eat light beforehand and come ten minutes early. Your coach will show you the gentler version of each move.',
  'Come ligero y llega diez minutos antes. Tu coach te enseñará la versión suave de cada ejercicio.',
  'Walk until your breath settles, then refuel. Two or three sessions a week is plenty.',
  'Camina hasta recuperar el aliento y luego recarga. Con dos o tres sesiones por semana basta.',
  'Calorie figures are estimates and vary with body and effort. If you are pregnant, injured or managing a health condition, check with your doctor first and tell your coach.',
  'Las calorías son estimadas y varían según el cuerpo y el esfuerzo. Si estás embarazada o tienes una lesión o una condición de salud, consulta primero a tu médico y avísale a tu coach.',
  'Three, two, one, go.', 'Tres, dos, uno, ¡vamos!',
  '[{"value_en": "30–45", "value_es": "30–45", "label_en": "minutes, warm-up to stretch", "label_es": "minutos, del calentamiento al estiramiento"},
    {"value_en": "20/10", "value_es": "20/10", "label_en": "seconds on and off in Tabata", "label_es": "segundos de esfuerzo y pausa en Tabata"},
    {"value_en": "4", "value_es": "4", "label_en": "minutes in one Tabata block", "label_es": "minutos por bloque de Tabata"}]',
  '[{"title_en": "More from less time", "title_es": "Más en menos tiempo",
     "body_en": "Cardio and strength share one session, short enough to fit before work or into a lunch break.",
     "body_es": "Cardio y fuerza en una sola sesión, tan corta que cabe antes del trabajo o a la hora del almuerzo."},
    {"title_en": "Stamina that shows up fast", "title_es": "Resistencia que pronto se nota",
     "body_en": "Intervals teach your heart and lungs to recover. Soon the rest starts to feel long enough.",
     "body_es": "Los intervalos enseñan a tu corazón y a tus pulmones a recuperarse. Pronto la pausa te alcanza."},
    {"title_en": "Your own version of hard", "title_es": "Intensidad a tu medida",
     "body_en": "The clock is the same for everyone; the pace is yours. Every jump has a feet-on-the-floor option.",
     "body_es": "El reloj es igual para todos; el ritmo lo pones tú. Cada salto tiene una opción sin impacto."}]',
  '[{"name_en": "Tabata", "name_es": "Tabata", "tag_en": "20 on, 10 off", "tag_es": "20 sí, 10 no",
     "body_en": "Twenty seconds of work and ten of rest, for four minutes. Shake it out, change moves and go again.",
     "body_es": "Veinte segundos de esfuerzo y diez de pausa durante cuatro minutos. Te sacudes, cambias de ejercicio y otra vez."},
    {"name_en": "AMRAP", "name_es": "AMRAP", "tag_en": "Your pace", "tag_es": "A tu ritmo",
     "body_en": "As many rounds as possible of a short circuit before time runs out. Remember your score for next time.",
     "body_es": "Todas las rondas que puedas de un circuito corto antes de que acabe el tiempo. Guarda tu marca para la próxima."},
    {"name_en": "EMOM", "name_es": "EMOM", "tag_en": "On the minute", "tag_es": "Cada minuto",
     "body_en": "Every minute on the minute, a new set begins. Whatever is left of the minute is your rest.",
     "body_es": "Al empezar cada minuto arranca una serie. Lo que te sobre del minuto es tu descanso."}]'
), (
  'step-class', 'Step Class', 'Clase de step', 'teal', 4, true,
  'Step classes', 'Clases de step',
  'Beginner to advanced', 'De principiante a avanzado',
  'One platform, a big beat and very strong legs.', 'Una plataforma, buen ritmo y piernas muy fuertes.',
  'Up, up, down, down, right on the beat. A classic for good reason: strong legs, steady cardio and the thrill of nailing the combo.',
  'Sube, sube, baja, baja, justo al compás. Un clásico con razón: piernas fuertes, cardio constante y el gusto de que te salga la secuencia.',
  '', '',
  'Climb a hill without leaving the music.', 'Sube una montaña sin salirte de la música.',
  'Start on any step.', 'Empieza en tu escalón.',
  'Cushioned sneakers with good grip, water and a towel.', 'Tenis acolchados con buen agarre, agua y una toalla.',
  'Come ten minutes early and start with no risers. Put your whole foot on the step; the arms can wait.',
  'Llega diez minutos antes y empieza sin elevadores. Apoya todo el pie; los brazos pueden esperar.',
  'Stretch your calves while your drink is being made. Move up a level when you stop watching your feet.',
  'Estira las pantorrillas mientras preparan tu bebida. Sube de nivel cuando ya no te mires los pies.',
  'Calorie figures are estimates and vary with body and effort. If you are pregnant, injured or managing a health condition, check with your doctor first and tell your coach.',
  'Las calorías son estimadas y varían según el cuerpo y el esfuerzo. Si estás embarazada o tienes una lesión o una condición de salud, consulta primero a tu médico y avísale a tu coach.',
  'Take the first step.', 'Da el primer paso.',
  '[{"value_en": "400–500", "value_es": "400–500", "label_en": "calories in a session", "label_es": "calorías por sesión"},
    {"value_en": "3", "value_es": "3", "label_en": "levels to climb through", "label_es": "niveles para ir subiendo"},
    {"value_en": "1", "value_es": "1", "label_en": "platform, set to your height", "label_es": "plataforma, a la altura que elijas"}]',
  '[{"title_en": "Legs and glutes that last", "title_es": "Piernas y glúteos que aguantan",
     "body_en": "Every step up is a small single-leg lift, and you will do hundreds without counting one.",
     "body_es": "Cada subida es un pequeño ejercicio a una pierna, y harás cientos sin contar ni uno."},
    {"title_en": "Big cardio, less pounding", "title_es": "Mucho cardio, menos impacto",
     "body_en": "Burn around 400 to 500 calories a session with one foot on something solid nearly all the time.",
     "body_es": "Quema unas 400 a 500 calorías por sesión, casi siempre con un pie bien apoyado."},
    {"title_en": "A workout for your memory", "title_es": "Ejercicio para la memoria",
     "body_en": "Combinations build move by move, which sharpens timing and leaves no room for your to-do list.",
     "body_es": "Las secuencias crecen paso a paso: afinan tu coordinación y no dejan espacio para los pendientes."}]',
  '[{"name_en": "Beginner", "name_es": "Principiante", "tag_en": "Level 1", "tag_es": "Nivel 1",
     "body_en": "A low platform and an easy tempo. Learn the basic step, the V-step and the knee lift.",
     "body_es": "Plataforma baja y ritmo tranquilo. Aprende el paso básico, el paso en V y la elevación de rodilla."},
    {"name_en": "Intermediate", "name_es": "Intermedio", "tag_en": "Level 2", "tag_es": "Nivel 2",
     "body_en": "Longer combinations with turns and moves over the top, once the basics feel automatic.",
     "body_es": "Secuencias más largas, con giros y cruces, para cuando lo básico ya te sale solo."},
    {"name_en": "Advanced", "name_es": "Avanzado", "tag_en": "Level 3", "tag_es": "Nivel 3",
     "body_en": "Quick cues, layered choreography and power moves that use every side of the step.",
     "body_es": "Indicaciones rápidas, coreografía por capas y saltos que usan todos los lados del step."}]'
), (
  'hotworx', 'HotWorx', 'HotWorx', 'orange', 5, true,
  'HotWorx infrared workouts', 'Entrenamiento infrarrojo HotWorx',
  'The heated infrared studio', 'El estudio con calor infrarrojo',
  'Infrared heat at 125°F, in 15 or 30 minutes.', 'Calor infrarrojo a 125°F, en 15 o 30 minutos.',
  'Hold, flow or ride inside an infrared pod warmed to 125°F. Short sessions, a deep sweat and a very quiet mind.',
  'Sostén, fluye o pedalea en una cabina de infrarrojo a 125°F. Sesiones cortas, sudor a fondo y la mente en calma.',
  'View Schedule & Book', 'Ver horario y reservar',
  'Warm from the very first minute.', 'En calor desde el primer minuto.',
  'Choose your heat.', 'Elige tu sesión.',
  'A large towel, a full bottle of water, light clothes and a dry shirt for later.',
  'Una toalla grande, una botella llena de agua, ropa ligera y una camiseta seca para después.',
  'Drink water through the day and begin with the 15-minute Hot Iso. You can step out at any time.',
  'Toma agua durante el día y empieza con Hot Iso, de 15 minutos. Puedes salir cuando quieras.',
  'Sit for a few minutes, cool off slowly and drink water before anything with caffeine.',
  'Siéntate unos minutos, refréscate poco a poco y toma agua antes que cualquier bebida con cafeína.',
  'Heat is not for everyone. Ask your doctor first if you are pregnant, have a heart or blood pressure condition, or take medication that affects sweating. If you feel dizzy or sick, step out right away.',
  'El calor no es para todos. Consulta primero a tu médico si estás embarazada, tienes problemas del corazón o de presión, o tomas medicamentos que afectan la sudoración. Si sientes mareo o náuseas, sal de inmediato.',
  'Come in from the cold.', 'Ven a entrar en calor.',
  '[{"value_en": "125°F", "value_es": "125°F", "label_en": "inside the infrared pod", "label_es": "dentro de la cabina de infrarrojo"},
    {"value_en": "15–30", "value_es": "15–30", "label_en": "minutes in a session", "label_es": "minutos por sesión"},
    {"value_en": "3", "value_es": "3", "label_en": "workouts, from still to spinning", "label_es": "rutinas, de la quietud al pedaleo"}]',
  '[{"title_en": "Looser muscles, sooner", "title_es": "Músculos sueltos más pronto",
     "body_en": "Infrared warms your body directly, so stiff hips and shoulders ease into each position.",
     "body_es": "El infrarrojo calienta tu cuerpo directamente, y la cadera y los hombros entran mejor en cada postura."},
    {"title_en": "Effort without impact", "title_es": "Esfuerzo sin impacto",
     "body_en": "The heat raises your heart rate while the moves stay smooth. There is no jumping at all.",
     "body_es": "El calor eleva tu pulso mientras los movimientos siguen suaves. Aquí no hay saltos."},
    {"title_en": "A real reset", "title_es": "Una pausa de verdad",
     "body_en": "A small warm room, your breath and no phone. You leave wrung out in the best way.",
     "body_es": "Un espacio pequeño y cálido, tu respiración y nada de teléfono. Sales con el cuerpo ligero y la cabeza despejada."}]',
  '[{"name_en": "Hot Iso", "name_es": "Hot Iso", "tag_en": "15 minutes", "tag_es": "15 minutos",
     "body_en": "Isometric holds such as planks, bridges and squats. You barely move, and you feel all of it.",
     "body_es": "Posturas isométricas como planchas, puentes y sentadillas. Casi no te mueves y lo sientes todo."},
    {"name_en": "Hot Warrior", "name_es": "Hot Warrior", "tag_en": "30 minutes", "tag_es": "30 minutos",
     "body_en": "Standing poses from yoga, held long and linked slowly, for strength and balance.",
     "body_es": "Posturas de yoga de pie, sostenidas y enlazadas sin prisa, para ganar fuerza y equilibrio."},
    {"name_en": "Hot Cycle", "name_es": "Hot Cycle", "tag_en": "30 minutes", "tag_es": "30 minutos",
     "body_en": "Climbs, sprints and easy stretches on the bike, with the resistance in your hands.",
     "body_es": "Subidas, sprints y tramos suaves en la bici, con la resistencia en tus manos."}]'
);

update public.picture_slots set art = 'program-' || program || '.svg' where program is not null;

insert into public.coaches (
  slug, name, title_en, title_es, programs, position, is_published, is_sample,
  badges_en, badges_es, specialties_en, specialties_es, certifications, bio_en, bio_es
) values (
  'marisol', 'Marisol Vega', 'Lead teacher and Zumba instructor', 'Maestra principal e instructora de Zumba',
  '{dance-fitness,step-class}', 1, true, true,
  '{14+ years,CPR certified,Zumba Gold}', '{Más de 14 años,Certificada en RCP,Zumba Gold}',
  '{Salsa and cumbia,Low-impact classes,First-timers}', '{Salsa y cumbia,Clases de bajo impacto,Principiantes}',
  '{Zumba,Zumba Gold,CPR}',
  'Marisol has taught for more than fourteen years, and she can still spot a nervous first-timer from across the room.

She learned to dance at family parties, long before she knew it counted as exercise, and her classes still feel like one. She cues with her hands and her eyebrows, so you can follow in any language.

Her Zumba Gold training means there is always a gentler version on offer. Grandmothers and granddaughters take her class side by side.',
  'Marisol lleva más de catorce años dando clases y todavía reconoce desde lejos a quien llega con nervios por primera vez.

Aprendió a bailar en las fiestas de la familia, mucho antes de saber que contaba como ejercicio, y sus clases se siguen sintiendo así. Marca los pasos con las manos y con las cejas, de modo que la sigues en cualquier idioma.

Gracias a su formación en Zumba Gold, siempre hay una versión más suave. En su clase bailan juntas abuelas y nietas.'
), (
  'daniela', 'Daniela Ortiz', 'Dance instructor', 'Instructora de baile',
  '{dance-fitness,hotworx}', 2, true, true,
  '{ZIN member,AFAA certified,CPR/AED}', '{Miembro de ZIN,Certificada por AFAA,RCP/DEA}',
  '{Hip-hop and reggaeton,Choreography,Flexibility}', '{Hip-hop y reguetón,Coreografía,Flexibilidad}',
  '{Zumba Instructor Network (ZIN),AFAA,CPR/AED}',
  'Daniela breaks a routine into pieces so small that you are dancing the whole thing before you think to be shy.

She is forever hunting for the next song, and she takes requests. Expect hip-hop, reggaeton and at least one track you will look up on the way home.

In the heated studio you meet her other side: a low voice, long holds and a great deal of patience with tight hamstrings.',
  'Daniela divide la rutina en partes tan pequeñas que ya la estás bailando completa antes de que te dé pena.

Siempre anda buscando la próxima canción y acepta peticiones. Prepárate para hip-hop, reguetón y al menos un tema que vas a buscar de camino a casa.

En el estudio con calor conoces su otro lado: voz baja, posturas largas y mucha paciencia con los músculos tensos.'
), (
  'andre', 'André Coleman', 'Fitness coach and personal trainer', 'Coach de fitness y entrenador personal',
  '{strength-training,hiit,hotworx}', 3, true, true,
  '{NASM certified,AFAA}', '{Certificado por NASM,AFAA}',
  '{Lifting technique,Interval training,Personal training}', '{Técnica con pesas,Entrenamiento por intervalos,Entrenamiento personal}',
  '{NASM,AFAA}',
  'André would rather see five good reps than fifteen rushed ones, and he remembers what you lifted last week.

He coaches strength and intervals without any shouting. You get one clear cue at a time, the reason behind it, and a nod when it is time to go heavier.

One to one, he starts with your calendar and works backward, because the best plan is the one that survives a busy week.',
  'André prefiere cinco repeticiones bien hechas que quince a las carreras, y se acuerda de cuánto levantaste la semana pasada.

Enseña fuerza e intervalos sin gritos. Te da una indicación clara a la vez, te explica el porqué y te avisa cuando llega el momento de subir el peso.

En las sesiones individuales empieza por tu agenda, porque el mejor plan es el que sobrevive a una semana ocupada.'
), (
  'lucia', 'Lucía Paredes', 'Zumba instructor', 'Instructora de Zumba',
  '{step-class,dance-fitness}', 4, true, true,
  '{8+ years,AFAA certified,CPR/AED}', '{Más de 8 años,Certificada por AFAA,RCP/DEA}',
  '{Merengue and bachata,Step combinations,Coming back after a break}', '{Merengue y bachata,Secuencias de step,Volver después de una pausa}',
  '{Zumba,AFAA,CPR/AED}',
  'Lucía started in the back row. After more than eight years at the front, she still teaches to the people standing there.

Her classes run on merengue, bachata and a laugh you can hear from the cafe. Go left when the room goes right and she will call it a solo.

She has a soft spot for anyone starting over, whether it has been six months or twenty years.',
  'Lucía empezó en la última fila. Después de más de ocho años al frente, sigue dando la clase pensando en quienes están allá atrás.

Sus clases funcionan con merengue, bachata y una risa que se oye hasta el café. Si vas a la izquierda cuando todos van a la derecha, dirá que fue tu solo.

Le tiene un cariño especial a quien vuelve a empezar, hayan pasado seis meses o veinte años.'
);

insert into public.testimonials (author, detail_en, detail_es, quote_en, quote_es, position, is_sample) values (
  'Gabriela R.', 'Dance fitness regular', 'Alumna de baile fitness',
  'I came in for a coffee and heard the music through the wall. Now I plan my whole week around that class.',
  'Entré por un café y oí la música del otro lado de la pared. Ahora organizo toda mi semana alrededor de esa clase.',
  1, true
), (
  'Marcus T.', 'Strength training', 'Entrenamiento de fuerza',
  'I had never touched a barbell. Nobody made me feel behind, and last month I carried my daughter up three flights without stopping.',
  'Nunca había tocado una barra. Nadie me hizo sentir atrasado, y el mes pasado subí tres pisos con mi hija en brazos sin parar.',
  2, true
), (
  'Elena V.', 'Finished the 21-day challenge', 'Terminó el reto de 21 días',
  'Three check marks a day sounded too small to matter. By the third week I was sleeping better and my sister had signed up.',
  'Tres marcas al día me parecían muy poca cosa. Para la tercera semana ya dormía mejor y mi hermana se había inscrito.',
  3, true
);
