import { logo, photo } from '../support/second-business/drawings';
import { add, both, fill, inDialog, placePicture, press, pressNamed, submit } from '../support/second-business/forms';
import { foundIn, readTraces, wordsOf } from '../support/second-business/sample';

const business = 'Raíces Nutrition & Fit';
const named = (en, es = en) => both('Name', en, es);
const openContent = (query) => cy.openAs('admin', `/staff/admin/content?${query}`);
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const parse = (html) => new DOMParser().parseFromString(html, 'text/html');

// Each step builds on those before it.
describe('a second business', () => {
  let traces;
  // Raíces teaches Zumba too.
  before(() => readTraces().then((all) => (traces = all.filter((trace) => trace !== 'Zumba'))));

  it('takes its own name and removes the sample', () => {
    cy.request('/').then(({ body }) =>
      expect(foundIn(wordsOf(parse(body)), traces)).to.include.members(['Pulso', 'HotWorx', 'Power Banana']),
    );
    cy.openAs('admin', '/staff/admin/settings');
    cy.get('section[aria-label=Business]').within(() => {
      fill({
        'Business name': business,
        Phone: '210 555 0163',
        Email: 'hola@raices.example',
        'Street address': '418 Nogalitos St',
        City: 'San Antonio',
        'ZIP code': '78204',
      });
      press('Save');
    });
    cy.contains(/^Saved$/);

    cy.open('/staff/admin/launch');
    press('Remove the sample');
    inDialog(() => press('Remove'));
    // The demo customer has a seat in a coming class.
    press('Cancel bookings');
    cy.contains('The sample is off your site');
  });

  it('adds its programs, a coach and a class', () => {
    const program = (names, color, lead, more = {}) =>
      add('Add a program', { ...named(...names), ...both('Introduction', ...lead), [color]: true, ...more });
    openContent('tab=programs');
    program(['Zumba'], 'Pink', ['An hour of cumbia, salsa and reggaeton.', 'Una hora de cumbia, salsa y reguetón.']);
    program(['Yoga'], 'Teal', ['Slow down, stretch and breathe.', 'Baja el ritmo, estírate y respira.']);
    program(['Bootcamp'], 'Orange', ['Ropes, weights and a loud team.', 'Cuerdas, pesas y un equipo que te anima.']);
    program(
      ['Kids Dance', 'Baile infantil'],
      'Sky',
      ['First steps and a show each season.', 'Primeros pasos y una función cada temporada.'],
      both('Who it’s for, such as “Ages 6 to 12”', 'Ages 6 to 12', 'De 6 a 12 años'),
    );

    cy.contains('[role=tab]', 'Coaches').click();
    add('Add a coach', {
      Name: 'Ximena Robles',
      ...both('Title', 'Founder and instructor', 'Fundadora e instructora'),
      ...both('Bio', 'Ximena has taught on the West Side for ten years.', 'Ximena lleva diez años dando clases.'),
      Zumba: true,
    });

    cy.open('/staff/admin/schedule');
    press('Add a class');
    inDialog(() =>
      fill({
        'Name in English': 'Sunset Zumba',
        'Name in Spanish': 'Zumba al atardecer',
        Date: inDays(3),
        'Start time': '18:30',
        Program: 'Zumba',
        Coach: 'Ximena Robles',
      }),
    );
    submit('Add to timetable');
  });

  it('prices its classes', () => {
    const pass = (kind, en, es, terms) =>
      add('Add a pass', { Kind: kind, 'Name in English': en, 'Name in Spanish': es, ...terms });
    cy.openAs('admin', '/staff/admin/passes');
    cy.contains('No passes yet');
    pass('Drop-in', 'Drop-in', 'Una clase', { Price: '12' });
    pass('Class pack', '10 classes', '10 clases', { Price: '100', Classes: '10', 'Days it is good for': '90' });
    pass('Unlimited month', 'Unlimited month', 'Mes ilimitado', { Price: '89' });
    pass('Intro offer', 'First class', 'Primera clase', { Price: '0', Classes: '1' });
  });

  it('writes its menu', () => {
    const choice = (en, es, price) => ({ ...named(en, es), ...(price && { 'Extra charge': price }) });
    const sizes = (regular, large) => ({
      Size: [
        { ...named('Regular'), Price: regular, 'Chosen by default': true },
        { ...named('Large', 'Grande'), Price: large },
      ],
    });
    openContent('tab=categories');
    add('Add a category', named('Shakes', 'Licuados'));
    add('Add a category', named('Teas and water', 'Tés y agua'));
    add('Add a category', { ...named('Waffles'), 'What it holds': 'Food' });
    add('Add a category', { ...named('Merch', 'Artículos'), 'What it holds': 'Goods' });

    press('Choices');
    const exactlyOne = { 'Must the customer choose?': 'Yes, it is required', 'Most that they can choose': '1' };
    const milks = [
      { ...choice('Whole', 'Entera'), 'Chosen by default': true },
      choice('Almond', 'Almendra', '0.75'),
      choice('Oat', 'Avena', '0.75'),
    ];
    add('Add a group', { ...named('Milk', 'Leche'), ...exactlyOne, Shakes: true }, { Choice: milks });
    const extras = [
      choice('Collagen', 'Colágeno', '2'),
      choice('Fiber', 'Fibra', '1'),
      choice('Aloe', 'Sábila', '1'),
      choice('Chia', 'Chía', '0.50'),
      choice('Granola', 'Granola', '0.50'),
      choice('Cajeta', 'Cajeta', '0.75'),
    ];
    add('Add a group', { ...named('Extras'), Shakes: true }, { Choice: extras });

    press('Items');
    const featured = { 'Feature on the home page': true };
    add(
      'Add an item',
      { ...named('Mazapán Shake', 'Licuado de mazapán'), Category: 'Shakes', ...featured },
      sizes('7.95', '9.95'),
    );
    add(
      'Add an item',
      { ...named('Jamaica Tea', 'Té de jamaica'), Category: 'Teas and water', ...featured },
      sizes('5.50', '7'),
    );
    add('Add an item', {
      ...named('Churro Waffle', 'Waffle de churro'),
      Category: 'Waffles',
      Price: '8.50',
      ...featured,
    });
    add('Add an item', {
      ...named('Bottled water', 'Agua embotellada'),
      Category: 'Teas and water',
      Price: '2',
      'Charge sales tax': false,
    });
    add(
      'Add an item',
      { ...named('T-shirt', 'Camiseta'), Category: 'Merch', 'Where it is offered': 'Till only' },
      { Size: ['S', 'M', 'L'].map((size) => ({ ...named(size), Price: '20' })) },
    );
  });

  it('chooses its colours, type, logo and links, and rewrites the home page', () => {
    openContent('tab=brand');
    press('Edit brand');
    placePicture('Logo', 'raices.png', logo);
    inDialog(() =>
      fill({ 'Purple and gold': true, Warm: true, Instagram: '@raices.example', WhatsApp: '210 555 0163' }),
    );
    submit();

    cy.contains('[role=tab]', 'Pages').click();
    pressNamed('Edit Home and footer');
    placePicture('Home: top picture', 'dusk.jpg', photo);
    inDialog(() => {
      fill({
        ...both('Headline', 'Strong roots.', 'Raíces fuertes.'),
        ...both('Headline, second line', 'Full hearts.', 'Corazón contento.'),
      });
      pressNamed('Hide: The challenge');
    });
    submit();
  });

  it('publishes an events page and an FAQ', () => {
    function publishPage(start, naming, write) {
      press('New page');
      inDialog(() => {
        press(start);
        fill(naming);
        press('Create draft');
      });
      cy.contains('dialog[open]', 'Save draft').within(write);
      submit('Publish');
    }
    openContent('tab=pages');
    publishPage('Events', { 'Link to this page': 'In the header' }, () =>
      fill({ ...both('Event name', 'Glow night', 'Noche de neón'), Date: inDays(20), Starts: '19:00' }),
    );
    publishPage('Questions', { 'Page name (English)': 'FAQ', 'Link to this page': 'In the footer' }, () => {
      cy.contains('summary', 'Before your first visit').click();
      cy.contains('summary', 'Where can I park?').click();
      cy.contains('summary', 'Where can I park?')
        .parent()
        .within(() => fill(both('Answer', 'Behind the building, for free.', 'Detrás del local, gratis.')));
    });

    // A page that has just loaded cannot be speaking of an earlier save.
    cy.reload();
    cy.contains('[role=status]', 'Live.', { timeout: 60_000 });
  });

  it('sells a large oat shake and an untaxed water', () => {
    cy.viewport(1024, 768);
    cy.openAs('barista', '/staff/pos');
    cy.contains('button', 'T-shirt');
    for (const name of ['Mazapán Shake', 'Large', 'Oat', 'Bottled water']) cy.contains('button', name).click();
    cy.contains('#order dl div', 'Subtotal').should('contain', '$12.70');
    cy.contains('#order dl div', 'Tax').should('contain', '$0.88');
    press('Card');
    cy.contains('dialog[open] button', 'Complete Sale').click();
    cy.contains('Paid $13.58');
  });

  it("finds a visitor's message in the inbox", () => {
    const message = '¿Hay lugar para mi hija de 7 años?';
    cy.open('/es/contact');
    fill({ 'Tu nombre': 'Itzel Mora', 'Correo o teléfono': 'itzel@example.com', Mensaje: message });
    press('Enviar mensaje');
    cy.contains('[role=status]', 'itzel@example.com');
    cy.openAs('manager', '/staff/admin/inbox');
    cy.contains('main li', 'Itzel Mora').should('contain', message);
  });

  it('shows visitors what it made', () => {
    const shown = {
      '/': ['Strong roots.', 'Kids Dance', 'Mazapán Shake', 'instagram.com/raices.example', 'wa.me/12105550163'],
      '/es': ['Raíces fuertes.', 'Baile infantil', '/es/eventos', '/es/preguntas'],
      '/es/menu': ['Licuados', 'Waffle de churro', 'Agua embotellada'],
      '/es/baile-infantil': ['De 6 a 12 años'],
      '/pricing': ['First class', 'Free', '$12', '$10 a class', 'Good for 90 days', '$89'],
      '/es/pricing': ['Primera clase', 'Gratis', 'Mes ilimitado'],
      '/zumba': ['Ximena Robles'],
      '/es/eventos': ['Noche de neón'],
      '/faq': ['Behind the building, for free.'],
    };
    const withheld = {
      '/': ['The transformation challenge'],
      '/es/menu': ['Camiseta'],
      '/faq': ['Do I need to book ahead?'],
    };
    for (const [path, words] of Object.entries(shown)) {
      cy.request(path).then(({ body }) =>
        expect(foundIn(wordsOf(parse(body)), [...words, ...(withheld[path] ?? [])]), path).to.eql(words),
      );
    }
    cy.open('/');
    cy.get('h1').should('have.css', 'font-family').and('contain', 'Fraunces');
    cy.contains('main a', 'Book a class').should('have.css', 'background-color', 'rgb(242, 182, 50)');
    for (const picture of ['header img', 'main img']) {
      cy.get(picture)
        .first()
        .should('not.have.prop', 'naturalWidth', 0)
        .and('have.attr', 'src')
        .and('not.contain', '.svg');
    }
  });

  it('leaves no trace of the sample', () => {
    const found = {};
    function search(place, text) {
      expect(text.includes(business), `${place} names the business`).to.equal(true);
      for (const trace of foundIn(text, traces)) (found[trace] ??= []).push(place);
    }
    const read = (url, status = 200) =>
      cy.request({ url, failOnStatusCode: false, headers: { accept: 'text/html' } }).then((reply) => {
        expect(reply.status, url).to.equal(status);
        search(url, wordsOf(parse(reply.body)));
      });

    cy.request('/sitemap.xml').then(({ body }) => {
      const paths = [...parse(body).querySelectorAll('loc')].map((loc) => new URL(loc.textContent).pathname);
      expect(paths).to.include.members([
        '/about',
        '/es/coaches/ximena-robles',
        '/kids-dance',
        '/es/preguntas',
        '/pricing',
      ]);
      for (const path of paths) read(path);
    });
    for (const language of ['', '/es']) {
      read(`${language}/hotworx`, 404);
      read(`${language}/offline.html`);
    }
    for (const [path, name] of [
      ['/class-schedule', 'Sunset Zumba'],
      ['/es/class-schedule', 'Zumba al atardecer'],
    ]) {
      cy.open(path);
      cy.contains('main button', name);
      cy.document().then((page) => search(`${path}, as drawn`, wordsOf(page)));
    }
    cy.get('link[rel=manifest]')
      .then(([link]) => cy.request(link.href))
      .then(({ body }) => search('The manifest', JSON.stringify(body)));
    cy.then(() => expect(JSON.stringify(found)).to.equal('{}'));
  });
});
