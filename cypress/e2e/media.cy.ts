const fixture = (name) => `mfe-media/fixtures/${name}`;
const named = (name) => `file_name=eq.${encodeURIComponent(name)}`;
const storage = '/storage/v1/object/public';

const choose = (files) => cy.field('Choose files').selectFile(files, { force: true });
const press = (label) => cy.get(`[aria-label="${label}"]`).click();
const submit = () => cy.get('button[type=submit]').click();
const rowOf = (name) => cy.api('GET', `/rest/v1/media_files?${named(name)}`).its('0');
const withoutType = (name) => ({ contents: fixture(name), mimeType: '' });
const linksOf = ({ bucket_id, storage_keys }) => storage_keys.map((key) => `${storage}/${bucket_id}/${key}`);

/** Yields a boolean, since printing a file's bytes in the command log slows every later step. */
const fileHolds = (url, pattern) => cy.request({ url, encoding: 'binary' }).then(({ body }) => pattern.test(body));

/** A fixture made unlike every other file by what follows its picture. */
const uniquePhoto = (fileName, padding = 0) =>
  cy.readFile(fixture('no-extension'), null).then((photo) => {
    // A colour profile is the one bulky part of a JPEG that is stored as it is.
    const profile = Cypress.Buffer.concat([
      Cypress.Buffer.from('ffe2ea62', 'hex'),
      Cypress.Buffer.from('ICC_PROFILE'.padEnd(60_000)),
    ]);
    const parts = [
      photo.subarray(0, 20),
      ...Array(padding).fill(profile),
      photo.subarray(20),
      Cypress.Buffer.from(fileName),
    ];
    return { contents: Cypress.Buffer.concat(parts), fileName };
  });

async function redBarIsOnTop(link) {
  const blob = await (await fetch(link)).blob();
  const context = new OffscreenCanvas(20, 20).getContext('2d');
  context.drawImage(await createImageBitmap(blob), 0, 0, 20, 20);
  const isRed = (x, y) => context.getImageData(x, y, 1, 1).data[1] < 100;
  return isRed(1, 1) && isRed(18, 1) && !isRed(1, 18) && !isRed(18, 18);
}

it('signs a manager in, uploads a photo into a new folder and finds it again', () => {
  const name = 'Año Nuevo 🎉.JPG';
  cy.visit('/media');
  cy.location('pathname').should('eq', '/account/sign-in');
  cy.task('demoAccount', 'manager').then(({ email, password }) => {
    cy.field('Email').type(email, { delay: 0 });
    cy.field('Password').type(`${password}{enter}`, { delay: 0 });
  });
  cy.contains('button', 'New Folder').click();
  cy.field('Folder name').type('Año Nuevo 🎉{enter}', { delay: 0 });
  cy.contains('Año Nuevo 🎉 folder has been created');
  cy.contains('a', 'Año Nuevo 🎉').click();
  cy.contains('Upload files or create folders to get started');

  cy.contains('[role=tab]', 'Upload Files').click();
  cy.get('button[type=submit]').should('be.disabled');
  choose(fixture(name));
  cy.field('Tags').type('piñata', { delay: 0 });
  submit();
  cy.contains('File uploaded successfully').parent().should('contain', `${name} has been uploaded`);
  cy.field('Tags').should('have.value', '');

  cy.contains('a', 'See in the library').click();
  cy.contains('0 folders, 1 file');
  cy.get(`img[alt="${name}"]`).scrollIntoView().should('not.have.prop', 'naturalWidth', 0);
  press('Media home');
  cy.field('Search files').type('PINATA{enter}', { delay: 0 });
  cy.contains('1 file found in Product Images');
  cy.get(`[aria-label="Download: ${name}"]`).should('have.attr', 'download', name);
  cy.go('back');
  cy.field('Search files').should('have.value', '');
});

it('takes a camera roll: converts, turns and cleans the good files, and gives the cause for each bad one', () => {
  const good = [
    'sideways.jpg',
    'geotagged.jpg',
    'IMG_0001.HEIC',
    'scripted-logo.svg',
    'MENU.PDF',
    'clip.MOV',
    'contrato.docx',
  ];
  const bad = { 'empty.jpg': 'is empty', 'cut-short.jpg': 'cut short', 'web-page.jpg': 'a web page' };
  cy.openAs('barista', '/media?area=team-photos&folder=Roll/');
  cy.contains('h1', 'Media Manager').selectFile([...Object.keys(bad), ...good].map(withoutType), {
    action: 'drag-drop',
  });
  cy.field('Description').type('Opening day', { delay: 0 });
  submit();
  cy.contains('7 files have been uploaded', { timeout: 90_000 });
  for (const [name, cause] of Object.entries(bad)) cy.contains('li', name).should('contain', cause);
  cy.field('Description').should('have.value', 'Opening day');

  cy.api('GET', '/rest/v1/media_files?folder_path=eq.Roll/').then((rows) => {
    const file = Cypress._.keyBy(rows, 'file_name');
    expect(good.map((name) => file[name].file_path.split('.')[1])).to.eql([
      'jpg',
      'jpg',
      'jpg',
      'png',
      'pdf',
      'mov',
      'docx',
    ]);
    cy.api('POST', '/storage/v1/object/list/team-photos', { prefix: 'roll' }).should(
      'have.length',
      rows.flatMap((row) => row.storage_keys).length,
    );
    for (const link of good.slice(0, 3).flatMap((name) => linksOf(file[name]))) {
      cy.then(() => redBarIsOnTop(link)).should('eq', true);
      fileHolds(link, /Exif|EXIF|GPS/).should('eq', false);
    }
    for (const link of linksOf(file['scripted-logo.svg'])) {
      fileHolds(link, /script/).should('eq', false);
    }
    cy.open(`/media?file=${file['clip.MOV'].id}`);
  });
  cy.get('dialog video').should('not.have.prop', 'readyState', 0).invoke('prop', 'currentTime', 0.5);
  cy.get('dialog video').should('have.prop', 'seeking', false).and('have.prop', 'currentTime', 0.5);
});

it('cancels and retries an upload, and warns of a pasted duplicate', () => {
  cy.openAs('coach', '/media?tab=upload&area=marketing-materials');
  const sent = [];
  // The request for an upload link is the one held back: Cypress is very slow to intercept a large body.
  cy.intercept('POST', '**/object/upload/sign/**', (request) => {
    if (sent.push(request.url) === 1) request.reply({ delay: 20_000, statusCode: 503 });
  });
  uniquePhoto('large.jpg', 10).then(choose);
  submit();
  cy.wrap(sent).should('have.length', 1);
  cy.contains('li', 'large.jpg').should('contain', '% of');
  cy.contains('button', 'Uploading...').should('be.disabled');
  press('Cancel: large.jpg');
  press('Try again: large.jpg');
  cy.contains('large.jpg has been uploaded');

  uniquePhoto('large.jpg', 10).then(({ contents }) =>
    cy.window().then((window) => {
      const clipboardData = new window.DataTransfer();
      clipboardData.items.add(new window.File([contents], 'pasted.jpg'));
      window.document.body.dispatchEvent(new window.ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }),
  );
  submit();
  cy.contains('li', 'pasted.jpg').should('contain', 'an exact duplicate of large.jpg');
  press('Keep both: pasted.jpg');
  cy.contains('pasted.jpg has been uploaded');
});

it('puts a photo on the site, keeps it safe there, and deletes it for good once the art is back', () => {
  const name = 'story.jpg';
  const waitForPage = (isShown, tries = 60) =>
    cy.request('/about').then(({ body }) => {
      if (body.includes('Our first class') === isShown) return;
      expect(tries, 'tries left').to.be.above(0);
      cy.wait(250).then(() => waitForPage(isShown, tries - 1));
    });
  cy.openAs('manager', '/media?slot=about-story&tab=upload&folder=Story/');
  cy.contains('Choose a picture for “About: our story”');
  uniquePhoto(name).then(choose);
  cy.field('Alt text (English)').type('Our first class', { delay: 0 });
  submit();
  press(`Use this: ${name}`);
  cy.contains(`Now: ${name}`);
  waitForPage(true);

  cy.open('/media?folder=Story/');
  press(`Delete: ${name}`);
  cy.contains('Delete failed').parent().should('contain', `${name} is on the site`);
  cy.contains('a', name).click();
  press('Use built-in art: About: our story');
  cy.contains('Not on the site');
  waitForPage(false);

  rowOf(name).then((row) => {
    cy.get(`dialog [aria-label="Delete: ${name}"]`).click();
    cy.contains(`${name} has been deleted`);
    cy.contains('a', 'Trash').click();
    press(`Delete for good: ${name}`);
    cy.contains('dialog button', 'Delete for good').click();
    cy.contains('File deleted for good');
    cy.api('GET', `/rest/v1/media_files?${named(name)}`).should('be.empty');
    for (const url of linksOf(row))
      cy.request({ url, failOnStatusCode: false }).its('isOkStatusCode').should('eq', false);
  });
});
