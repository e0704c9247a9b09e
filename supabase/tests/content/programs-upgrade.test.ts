import { afterUpgrade } from '../support/upgrade';

const version1 = `
  insert into public.business (name, phone, email, street, city, region, postal_code, time_zone)
  values ('Shop', '+13125550100', 'a@example.com', '1 Main St', 'Chicago', 'IL', '60601', 'America/Chicago');
  insert into public.page_wording (message, text_en, text_es) values
    ('marketing:programs.hiit.lead', 'It''s 100% "ours"', 'Es nuestro'),
    ('marketing:programs.hiit.figures.first.value', '', '20 min'),
    ('marketing:programs.hiit.benefits.second.title', 'Stamina', 'Aguante'),
    ('marketing:programs.hiit.classes.third.tag', 'Sundays', 'Domingos'),
    ('marketing:programs.dance-fitness.eyebrow', '', ''),
    ('marketing:program.caution', 'Go gently', 'Con calma'),
    ('marketing:program.heatCaution', 'Drink water', 'Toma agua'),
    ('menu:categories.tea.title', 'Iced Teas', '');
  with room as (insert into public.rooms (name_en) values ('Loft') returning id)
  insert into public.class_series (program, name_en, room_id, capacity, start_time, minutes, first_day, is_sample)
  select program, 'Sample', room.id, 10, '09:00', 30, '2026-01-05', true
  from room, unnest('{hiit,dance-fitness}'::public.program[]) program;`;

it("carries the owner's rewordings into the five programs, and keeps the rest of their words", async () => {
  const [{ en, es, samples, untranslated }] = await afterUpgrade(
    version1,
    `select private.published_programs('en') -> 'programs' as en, private.published_programs('es') -> 'programs' as es,
      array(select slug from public.programs where is_sample) as samples,
      array(select key from private.shown_content('en') where private.lacks_translation(item)) as untranslated`,
  );
  const [hiit, hiitEs] = [en, es].map((programs) => programs.find(({ slug }) => slug === 'hiit'));
  const reworded = ({ lead, figures, benefits, classTypes }) => [
    lead,
    figures[0].value,
    benefits[1].title,
    classTypes[2].tag,
  ];
  expect(reworded(hiit)).toEqual([`It's 100% "ours"`, '20 min', 'Stamina', 'Sundays']);
  expect(reworded(hiitEs)).toEqual(['Es nuestro', '20 min', 'Aguante', 'Domingos']);
  expect(Object.fromEntries(es.map(({ path, caution }) => [path, caution]))).toEqual({
    '/dance-fitness': 'Con calma',
    '/step-class': 'Con calma',
    '/strength-training': 'Con calma',
    '/hiit': 'Con calma',
    '/hotworx': 'Toma agua',
  });
  expect(en[0]).toMatchObject({ title: 'Dance fitness classes', eyebrow: expect.stringMatching(/\w/) });
  expect({ samples, untranslated }).toEqual({ samples: ['dance-fitness'], untranslated: [] });
}, 120_000);
