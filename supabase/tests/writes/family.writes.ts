import { randomUUID } from 'node:crypto';
import { bookChild, childDetails, childrenOf } from '../members/family';
import { childOf } from '../members/members';
import { closeStudios, openStudio, refusal } from '../studio/studio';
import { crowd, ok } from '../support';

async function family() {
  const [by] = await crowd(1);
  return { by, child: await childOf(by) };
}

export const writes = {
  add_child: {
    arrange: async () => ({ by: (await crowd(1))[0], args: { child_id: randomUUID(), details: await childDetails() } }),
    async repeat({ by, args, save }) {
      await ok(save());
      await ok(save());
      expect(await refusal(save({ details: await childDetails('Leo') }))).toBe('already_saved');
      expect(await childrenOf(by)).toMatchObject([{ details: args.details }]);
    },
    async stale({ by, save }) {
      await ok(save({ child_id: randomUUID() }));
      expect(await refusal(save())).toBe('child_exists');
      expect(await childrenOf(by)).toHaveLength(1);
    },
    input: 'new-child',
  },
  save_child: {
    async arrange() {
      const { by, child } = await family();
      return { by, args: { child_id: child.id, changes: { first_name: 'Leo' }, seen: { first_name: 'Kid' } } };
    },
    async stale({ by, args: { child_id }, save }) {
      await ok(save({ changes: { first_name: 'León' } }));
      expect(await refusal(save())).toBe('edit_conflict');
      await ok(by.client.rpc('remove_child', { child_id }));
      expect(await refusal(save())).toBe('child_gone');
    },
    input: 'child',
  },
  remove_child: {
    async arrange() {
      const { by, child } = await family();
      return { by, child, args: { child_id: child.id } };
    },
    async stale({ by, child, save }) {
      await bookChild(by, child, await (await openStudio()).addClass());
      expect(await refusal(save())).toBe('child_has_seat');
      expect(await childrenOf(by)).toHaveLength(1);
    },
    input: { none: 'It is one press, with nothing typed.' },
    tidy: closeStudios,
  },
};
