import { fork } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@supabase/supabase-js';
import WebSocket from 'ws';

export const clientOf = (url, key) =>
  createClient(url, key, {
    auth: { persistSession: false, autoRefreshToken: false, storageKey: randomUUID() },
    realtime: { transport: WebSocket },
  });

export async function ok(request) {
  const { data, error } = await request;
  if (error) throw new Error(error.message);
  return data;
}

/** Fixed, so that a run which crosses midnight asks for the same days throughout. */
const startedAt = Date.now();
export const dayIn = (days) => new Date(startedAt + days * 86_400_000).toISOString().slice(0, 10);

/** What visitors are shown, less the revision, which each database counts for itself. */
export async function publishedBy(client) {
  const { en, es, timetable } = await ok(client.rpc('published_content'));
  return { en: { ...en, revision: 0 }, es: { ...es, revision: 0 }, timetable };
}

export const scheduleOf = (client) => ok(client.rpc('class_schedule', { from_day: dayIn(1), to_day: dayIn(40) }));

/** The embedded backend on a data folder, with no site to build. It first runs the SQL given. */
export async function runBackend(dataDir, script = 'select') {
  const server = fork('supabase/tests/cafe/backend-on-disk.ts', [dataDir, script], {
    execArgv: ['--import', 'tsx'],
    stdio: 'ignore',
  });
  const ended = once(server, 'exit');
  const failed = ended.then(() => Promise.reject(new Error('The backend did not start.')));
  const [{ url, keys, accounts }] = await Promise.race([once(server, 'message'), failed]);
  return {
    url,
    /** What points a command at it. */
    settings: { SUPABASE_URL: url, SUPABASE_PUBLISHABLE_KEY: keys.publishableKey, SUPABASE_SECRET_KEY: keys.secretKey },
    visitor: () => clientOf(url, keys.publishableKey),
    async signIn(role) {
      const client = clientOf(url, keys.publishableKey);
      await ok(client.auth.signInWithPassword(accounts.find((account) => account.role === role)));
      return client;
    },
    async stop() {
      server.disconnect();
      await ended;
    },
  };
}

/** Saves as the content editor does, over the row that `match` finds or as a new one under `key`. */
export async function saveContent(client, kind, key, values, match) {
  const stored = match && (await ok(client.from(kind).select().match(match).single()));
  const edit = { key: key ?? stored.id, version: stored?.version ?? null, values };
  await ok(client.rpc('save_content', { kind, edits: [edit] }));
}

/** Uploads as the media library does. Returns the row, with the bytes of each stored copy. */
export async function addMedia(client, bucket, name, bytes, columns = {}) {
  const [stem, ending] = [`${Date.now()}-${randomBytes(8).toString('hex')}`, name.split('.').at(-1)];
  const isPhoto = ending === 'jpg';
  const type = isPhoto ? 'image/jpeg' : 'application/pdf';
  const stored = [{ bucket, path: `${stem}.${ending}`, bytes }];
  if (isPhoto) stored.push({ bucket, path: `${stem}-640w.jpg`, bytes: Buffer.concat([bytes, randomBytes(8)]) });
  for (const copy of stored)
    await ok(client.storage.from(bucket).upload(copy.path, copy.bytes, { contentType: type, cacheControl: '1234' }));
  const row = {
    file_name: name,
    bucket_id: bucket,
    file_path: stored[0].path,
    file_type: type,
    file_size: bytes.length,
    ...(isPhoto && { width: 1200, height: 630, sizes: [{ width: 640, height: 336, path: stored[1].path }] }),
    ...columns,
  };
  return { ...(await ok(client.from('media_files').insert(row).select().single())), stored };
}

async function editContent(owner) {
  const business = { name: 'Café Colibrí', phone: '+13035550200', email: 'hola@colibri.test', street: '9 Calle Ocho' };
  await saveContent(owner, 'business', 'true', { ...business, time_zone: 'America/Denver' }, { only_row: true });
  await saveContent(owner, 'business_rules', 'true', { tax_rate_ppm: 88750 }, { only_row: true });
  await saveContent(owner, 'opening_hours', '7', { opens: null, closes: null }, { weekday: 7 });
  const wording = { text_en: 'The Colibrí crew', text_es: 'El equipo Colibrí' };
  await saveContent(owner, 'page_wording', 'marketing:coaches.heading', wording);
  await saveContent(owner, 'drinks', undefined, { price_cents: 905 }, { slug: 'power-banana' });
  const horchata = { slug: 'horchata', category: 'coffee', name_en: 'Horchata Latte', price_cents: 575, allergens: [] };
  await saveContent(owner, 'drinks', randomUUID(), horchata);
  const { id, version } = await ok(owner.from('drinks').select().eq('slug', 'cheesecake').single());
  await ok(owner.rpc('delete_content', { kind: 'drinks', item: id, seen_version: version }));
  await saveContent(owner, 'coaches', undefined, { title_en: 'Head coach' }, { slug: 'marisol' });
  await ok(owner.rpc('confirm_launch_review', { subject: 'hours', is_confirmed: true }));
}

async function editTimetable(owner) {
  const [coach_id, room_id] = [randomUUID(), randomUUID()];
  await saveContent(owner, 'coaches', coach_id, { slug: 'ines', name: 'Inés Roca', is_published: true });
  await ok(owner.rpc('set_availability', { coach_id, slots: [{ weekday: 2, starts: '13:00', ends: '15:00' }] }));
  await ok(owner.rpc('save_room', { room_id, name_en: 'Patio', name_es: 'Patio' }));
  const usual = { program: 'hiit', coach_id, room_id, capacity: 8, start_time: '08:00', minutes: 45 };
  const add = (details, is_weekly) =>
    ok(owner.rpc('add_class', { new_id: randomUUID(), details: { ...usual, ...details }, is_weekly }));
  await add({ name_en: 'Sunrise', day: dayIn(3) }, true);
  await add({ name_en: 'Open day', day: dayIn(5) }, false);
  const { classes } = await scheduleOf(owner);
  await ok(owner.rpc('cancel_class', { class_id: classes.filter(({ name }) => name.en === 'Sunrise')[1].id }));
  await saveContent(owner, 'holiday_hours', dayIn(20), { opens: '09:00', closes: '12:00', label_en: 'Short day' });
  await ok(owner.rpc('close_day', { closed_day: dayIn(20), label_en: 'Fiesta' }));
}

async function addFiles(owner) {
  const picture = readFileSync('supabase/art/social/coach-andre.jpg');
  const described = { folder_path: 'Fachada/Año 1/', alt_text: 'Our front door' };
  const photo = await addMedia(owner, 'marketing-materials', 'front.jpg', picture, described);
  await ok(owner.rpc('place_picture', { slot_name: 'home-hero', file_id: photo.id }));
  // Larger than the API lets any other request be.
  const lease = await addMedia(owner, 'documents', 'lease.pdf', randomBytes(9 * 1024 * 1024));
  const trashed = await addMedia(owner, 'product-images', 'blurred.jpg', picture);
  await ok(owner.from('media_files').update({ trashed_at: new Date().toISOString() }).eq('id', trashed.id));
  return { photo, lease, trashed };
}

export async function sellOne(cashier) {
  const { drinks } = await ok(cashier.rpc('till_menu'));
  const cart = { tender: 'card', lines: [{ drinkId: drinks[0].id, quantity: 1 }] };
  const { error } = await cashier.rpc('complete_sale', { sale_id: randomUUID(), cart });
  // The refusal of a cart with no total gives the total.
  await ok(cashier.rpc('complete_sale', { sale_id: randomUUID(), cart: { ...cart, ...JSON.parse(error.details) } }));
}

async function practise(backend, owner) {
  await sellOne(owner);
  const member = await backend.signIn('customer');
  const { classes } = await scheduleOf(member);
  const { id } = classes.find(({ name }) => name.en === 'Sunrise');
  await ok(member.rpc('book_class', { class_id: id, accepts_waiver: true }));
  const { rounds } = await ok(member.rpc('my_challenges'));
  const path = await ok(member.rpc('add_challenge_photo', { challenge: rounds[0].id, photo: randomUUID() }));
  await ok(member.storage.from('challenge-photos').upload(path, randomBytes(64), { contentType: 'image/jpeg' }));
  const cousin = { email: 'prima@colibri.test', password: 'correct horse battery' };
  await ok(backend.visitor().auth.signUp({ ...cousin, options: { data: { birthday: '1990-05-17' } } }));
}

/**
 * A stopped trial that its owner has made their own, through the API, and practised on.
 * `published` and `schedule` are what its visitors saw. `photo` is the home page's hero.
 */
export async function makeEditedTrial() {
  const dataDir = mkdtempSync(join(tmpdir(), 'pulso-trial-'));
  const backend = await runBackend(dataDir);
  try {
    const owner = await backend.signIn('admin');
    await editContent(owner);
    await editTimetable(owner);
    const files = await addFiles(owner);
    await practise(backend, owner);
    return {
      dataDir,
      ...files,
      published: await publishedBy(backend.visitor()),
      schedule: await scheduleOf(backend.visitor()),
      remove: () => rmSync(dataDir, { recursive: true, force: true }),
    };
  } finally {
    await backend.stop();
  }
}
