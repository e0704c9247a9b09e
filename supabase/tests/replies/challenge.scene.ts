import { addPhoto, checkIn, memberOnDay } from '../challenge/rounds';
import { givePass, withdrawOffers } from '../passes/passes';
import { closeStudios, openStudio } from '../studio/studio';
import { ok, sql } from '../support';

export async function play({ ask }) {
  const [{ coach, coachId }, member] = [await openStudio(), await memberOnDay(3)];
  await ok(checkIn(member, 0, { grams: 70000 }));
  await addPhoto(member);
  const entry = await givePass(member.id, { kind: 'challenge', credits: 1, is_hidden: true });
  await sql('update public.challenges set pass_id = $1 where id = $2', [entry, member.challenge]);
  const sharing = { challenge: member.challenge, coach: coachId, with_weight: true, with_photos: true };
  await ok(member.client.rpc('share_challenge', sharing));
  for (const name of ['my_challenges', 'challenge_coaches', 'export_my_data']) await ask(member, name);
  await ask(coach, 'shared_challenges');
}

export async function tidy() {
  await withdrawOffers();
  await closeStudios();
}
