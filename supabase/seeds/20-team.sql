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
