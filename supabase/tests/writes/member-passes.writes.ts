import { randomUUID } from 'node:crypto';
import { walkIn } from '../members/members';
import { creditsLeft, givePass, offer, withdrawOffers } from '../passes/passes';
import { dayIn, refusal } from '../studio/studio';
import { crowd, ok } from '../support';

const manager = async () => (await crowd(1, 'manager'))[0];

const onAPass = (more) => async () => ({
  by: await manager(),
  args: { entry_id: randomUUID(), pass_id: await givePass((await walkIn()).id), note: 'Flu ', ...(await more?.()) },
});

/** Someone else gets there first, from a screen that showed the same. */
const comesSecond = (code, left) =>
  async function stale({ args, save }) {
    await ok(save({ entry_id: randomUUID() }));
    expect(await refusal(save())).toBe(code);
    expect(await creditsLeft(args.pass_id)).toBe(left);
  };

export const writes = {
  adjust_pass: {
    arrange: onAPass(() => ({ change: 2, seen_left: 10 })),
    amended: { change: 3 },
    stale: comesSecond('pass_changed', 12),
    input: 'pass-adjustment',
    tidy: withdrawOffers,
  },
  extend_pass: {
    arrange: onAPass(async () => ({ last_day: await dayIn(120), seen_last_day: await dayIn(89) })),
    amended: { note: 'Travel' },
    stale: comesSecond('pass_changed', 10),
    input: 'pass-extension',
    tidy: withdrawOffers,
  },
  take_back_pass: {
    arrange: onAPass(),
    amended: { note: 'Wrong person' },
    stale: comesSecond('pass_gone', 0),
    input: 'pass-take-back',
    tidy: withdrawOffers,
  },
  give_pass: {
    arrange: async () => ({
      by: await manager(),
      args: {
        pass_id: randomUUID(),
        member_id: (await walkIn()).id,
        pass_type_id: (await offer()).id,
        note: 'Raffle ',
      },
    }),
    amended: { note: 'Birthday' },
    async stale({ save }) {
      await withdrawOffers();
      expect(await refusal(save())).toBe('offer_gone');
    },
    input: 'pass-gift',
    tidy: withdrawOffers,
  },
};
