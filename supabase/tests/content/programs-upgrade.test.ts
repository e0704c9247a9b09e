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
    ('marketing:program.heatCaution', 'Drink water', 'Toma agua');`;

it("carries the owner's rewordings into the five programs, and keeps the rest of their words", async () => {
  const [{ en, es }] = await afterUpgrade(
    version1,
    "select private.published_programs('en') -> 'programs' as en, private.published_programs('es') -> 'programs' as es",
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
}, 120_000);
