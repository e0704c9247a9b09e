import { crowd, ok, sql } from '../support';

/** An edit for each kind of content. One with a `key` adds its row, and the others change the sample's first. */
const edits = {
  business: { values: { phone: '+15125550111', announcement_es: 'Hola' } },
  business_rules: { values: { tax_rate_ppm: 88750 } },
  booking_provider: { values: { region_id: '5' } },
  brand: { values: { main_color: '#331144', uses_art: false } },
  opening_hours: { values: { closes: '23:45' } },
  holiday_hours: { key: '2099-09-16', values: {} },
  drinks: {
    values: { slug: 'undone', sizes: [{ key: 'large', name_en: 'Large', extra_cents: 100 }], is_taxed: false },
  },
  drink_options: { values: { price_cents: 11, is_default: true } },
  menu_categories: { values: { kind: 'goods' } },
  choice_groups: { values: { max_choices: 7, categories: [] } },
  programs: { values: { hue: 'clay', benefits: [], is_hidden: true } },
  coaches: { values: { slug: 'undone', programs: [] } },
  testimonials: { values: { quote_es: 'Bien.' } },
  impact_figures: { values: { amount: 3 } },
  pass_types: { values: { price_cents: 1200, programs: ['hiit'], is_hidden: true } },
  page_layouts: { key: '/undone', values: { hidden_sections: ['story'] } },
};
/** These have tests of their own. */
const elsewhere = ['page_wording', 'pages'];

it('has an edit for every kind of content', async () => {
  const [{ kinds }] = await sql('select enum_range(null::public.content_kind)::text[] as kinds');
  expect([...Object.keys(edits), ...elsewhere].sort()).toEqual(kinds.sort());
});

it.each(Object.entries(edits))('undoes a save of %s', async (kind, { key, values }) => {
  const [{ client }] = await crowd(1, 'manager');
  const rows = () => sql(`select to_jsonb(t) - 'version' as item from public.${kind} t order by 1`);
  const [first] = await sql(`select to_jsonb(t) ->> private.content_key($1) as key, version from public.${kind} t`, [
    kind,
  ]);
  const before = await rows();
  await ok(client.rpc('save_content', { kind, edits: [{ ...(key ? { key } : first), values }] }));
  expect(await rows()).not.toEqual(before);
  await ok(client.rpc('undo_save', { save: (await ok(client.rpc('content_history'))).saves[0].id }));
  expect(await rows()).toEqual(before);
});
