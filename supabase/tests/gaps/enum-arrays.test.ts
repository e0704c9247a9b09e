import { ok, serviceClient } from '../support';

it('sends an array of an enum as a JSON array from the first start', async () => {
  const option = await ok(serviceClient().from('drink_options').select('categories').eq('slug', 'ignited').single());
  expect(option.categories).toEqual(['smoothie']);
});
