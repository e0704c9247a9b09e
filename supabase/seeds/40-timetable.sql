insert into public.rooms (name_en, name_es) values
  ('Main Studio', 'Salón principal'), ('Strength Room', 'Sala de fuerza'), ('Infrared Pod', 'Cabina infrarroja');

with kinds (name_en, name_es, program, minutes, room, capacity, description_en, description_es) as (
  values
    ('Zumba', 'Zumba', 'dance-fitness', 55, 'Main Studio', 24,
      'Salsa, cumbia and reggaeton in steps you pick up as you go. No experience needed.',
      'Salsa, cumbia y reguetón con pasos que aprendes sobre la marcha. No necesitas experiencia.'),
    ('Body Jam', 'Body Jam', 'dance-fitness', 55, 'Main Studio', 24,
      'One routine, built block by block to hip-hop and house, then danced from the top.',
      'Una coreografía que armamos por partes, con hip-hop y house, y al final bailamos completa.'),
    ('Dance Mix', 'Mix de baile', 'dance-fitness', 45, 'Main Studio', 24,
      'A different style with every song. Come for the playlist.', 'Un estilo distinto en cada canción. Ven por la música.'),
    ('Body Pump', 'Body Pump', 'strength-training', 50, 'Strength Room', 16,
      'A light barbell, many repetitions and every major muscle group.', 'Barra ligera, muchas repeticiones y todos los grupos musculares.'),
    ('Circuit Training', 'Circuito de fuerza', 'strength-training', 45, 'Strength Room', 16,
      'Stations of kettlebells, dumbbells and bands. You choose the weight.', 'Estaciones con pesas rusas, mancuernas y bandas. Tú eliges el peso.'),
    ('Core & Conditioning', 'Core y condición', 'strength-training', 40, 'Strength Room', 16,
      'Slow, exact work for your middle and your posture.', 'Trabajo lento y preciso para tu abdomen, tu espalda y tu postura.'),
    ('Tabata', 'Tabata', 'hiit', 30, 'Strength Room', 16,
      'Twenty seconds on, ten off, in four-minute rounds.', 'Veinte segundos de esfuerzo y diez de descanso, en rondas de cuatro minutos.'),
    ('AMRAP', 'AMRAP', 'hiit', 45, 'Strength Room', 16,
      'As many rounds as you can before the clock runs out, at your own pace.', 'Todas las rondas que puedas antes de que se acabe el tiempo, a tu ritmo.'),
    ('EMOM', 'EMOM', 'hiit', 40, 'Strength Room', 16,
      'A new set every minute. Finish early and the rest is yours.', 'Una serie nueva cada minuto. Si terminas antes, descansas más.'),
    ('Beginner Step', 'Step para principiantes', 'step-class', 45, 'Main Studio', 18,
      'The basic steps on a low platform, one at a time.', 'Los pasos básicos en una plataforma baja, uno por uno.'),
    ('Intermediate Step', 'Step intermedio', 'step-class', 45, 'Main Studio', 18,
      'Longer combinations, with turns and travel.', 'Combinaciones más largas, con giros y desplazamientos.'),
    ('Advanced Step', 'Step avanzado', 'step-class', 50, 'Main Studio', 18,
      'Fast choreography for those who know their way around a step.', 'Coreografía rápida para quienes ya dominan el step.'),
    ('Hot Iso', 'Hot Iso', 'hotworx', 15, 'Infrared Pod', 6,
      'Held postures at 125°F. Bring water and a towel.', 'Posturas sostenidas a 125 °F. Trae agua y una toalla.'),
    ('Hot Warrior', 'Hot Warrior', 'hotworx', 30, 'Infrared Pod', 6,
      'Standing poses and deep stretches at 125°F. Bring water and a towel.', 'Posturas de pie y estiramientos profundos a 125 °F. Trae agua y una toalla.'),
    ('Hot Cycle', 'Hot Cycle', 'hotworx', 30, 'Infrared Pod', 6,
      'Intervals on the bike at 125°F. Bring water and a towel.', 'Intervalos en bici a 125 °F. Trae agua y una toalla.')
),
week (name_en, coach, start_time, weekdays) as (
  values
    ('Tabata', 'andre', '06:15', '{1,5}'), ('Circuit Training', 'andre', '06:15', '{2,4}'), ('EMOM', 'andre', '06:15', '{3}'),
    ('Zumba', 'marisol', '09:00', '{1,3,5,6}'), ('Beginner Step', 'lucia', '09:00', '{2,4}'),
    ('Hot Warrior', 'daniela', '12:15', '{1,4}'), ('Hot Iso', 'daniela', '12:15', '{3}'), ('Hot Cycle', 'andre', '12:15', '{2,5}'),
    ('Body Pump', 'andre', '17:30', '{1,3}'), ('Intermediate Step', 'marisol', '17:30', '{2}'), ('Advanced Step', 'marisol', '17:30', '{4}'),
    ('Zumba', 'lucia', '18:45', '{1,3}'), ('Body Jam', 'daniela', '18:45', '{2,4}'), ('Dance Mix', 'daniela', '18:00', '{5}'),
    ('AMRAP', 'andre', '08:00', '{6}'), ('Beginner Step', 'lucia', '10:30', '{6}'), ('Hot Warrior', 'daniela', '12:00', '{6,7}'),
    ('Core & Conditioning', 'andre', '09:00', '{7}'), ('Zumba', 'lucia', '10:00', '{7}')
)
insert into public.class_series
  (program, name_en, name_es, description_en, description_es, coach_id, room_id, capacity, start_time, minutes, first_day, is_sample)
select program, kinds.name_en, kinds.name_es, description_en, description_es,
  (select id from public.coaches where slug = week.coach), (select id from public.rooms r where r.name_en = kinds.room),
  capacity, start_time::time, minutes, date_trunc('week', private.today()::timestamp)::date - 15 + weekday, true
from week join kinds using (name_en) cross join unnest(weekdays::integer[]) as weekday;

insert into public.coach_availability (coach_id, weekday, starts, ends)
select id, weekday, starts::time, ends::time
from (values
  ('marisol', '{1,2,3,4,5}', '10:30', '14:00'), ('daniela', '{2,4,6}', '14:00', '17:30'),
  ('andre', '{1,2,3,4,5}', '07:30', '11:30'), ('lucia', '{1,3,7}', '15:00', '18:00')
) as hours (slug, weekdays, starts, ends)
join public.coaches using (slug) cross join unnest(weekdays::integer[]) as weekday;

-- Lets a transfer tell the untouched sample from an owner's work, so it ends the last seed. In a file of its own,
-- Supabase's CLI would run it on a project that was seeded earlier and has been edited since.
select private.note_baseline();
