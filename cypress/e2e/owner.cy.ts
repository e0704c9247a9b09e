const openDrink = () => cy.get('button[aria-label="Edit Hibiscus Cooler"]').click();
const save = () => cy.contains('dialog button', /^Save$/).click();

// Until the dialog closes or "Saved" shows, "Live." may still speak of the save before this one.
function waitUntilLive() {
  cy.get('dialog').should('not.exist');
  cy.contains('[role=status]', 'Live.');
}

describe('the owner', () => {
  const key = crypto.randomUUID();
  let token;
  const asColleague = (name, args) => cy.api('POST', `/rest/v1/rpc/${name}`, { kind: 'drinks', ...args }, token);
  const colleagueSaves = (version, values) => asColleague('save_content', { edits: [{ key, version, values }] });

  before(() => cy.sessionOf('admin').then((session) => (token = session.access_token)));
  after(() =>
    cy
      .api('GET', `/rest/v1/drinks?id=eq.${key}`, undefined, token)
      .each(({ version }) => asColleague('delete_content', { item: key, seen_version: version })),
  );

  it("edits a price past a colleague's change, and finds it in the public HTML once it is live", () => {
    colleagueSaves(null, { slug: key, category: 'tea', name_en: 'Hibiscus Cooler', price_cents: 695 });
    cy.openAs('manager', '/staff/admin/content');
    openDrink();
    cy.field('Price').clear().type('13,57');
    colleagueSaves(1, { price_cents: 1111, calories: 77 });
    save();
    cy.contains('[role=alert]', 'Theirs: 11.11').should('contain', 'Yours: 13,57');
    cy.field('Price').should('have.value', '13,57');
    cy.field('Calories').should('have.value', '77');
    save();
    waitUntilLive();
    for (const page of ['/menu', '/es/menu']) cy.request(page).its('body').should('contain', '$13.57');

    cy.contains('button', 'Import CSV or Excel').click();
    const contents = Cypress.Buffer.from('Cup;Each\nHibiscus Cooler;6,95');
    cy.get('input[type=file]').selectFile({ contents, fileName: 'menu.csv' }, { force: true });
    cy.field('Cup').should('have.value', 'name_en');
    cy.field('Each').should('have.value', 'price_cents');
    cy.contains('button', 'See the preview').click();
    cy.contains('del', '$13.57');
    cy.contains('button', 'Import 1 item').click();
    waitUntilLive();
    cy.request('/menu').its('body').should('not.contain', '$13.57');
  });

  it('rewrites the waiver from the launch list, under the name that the database keeps it by', () => {
    cy.openAs('manager', '/staff/admin/launch');
    cy.contains('a', 'Class waiver').click();
    cy.field('Waiver (English)').should('contain.value', 'risk of injury').clear().type('I train at my own risk.');
    save();
    cy.contains('main li', 'Class Schedule').should('contain', '1 change');
    cy.api('GET', '/rest/v1/page_wording?message=eq.booking:waiver.terms')
      .its('0.text_en')
      .should('contain', 'own risk');
  });

  it('corrects a claim, sees it in the same tab and in the public HTML, and brings the original back', () => {
    cy.openAs('manager', '/staff/admin/content?tab=pages&edit=/coaches');
    cy.field('Headline (English)').should('contain.value', 'by song two').clear().type('437 smiles');
    cy.contains('dialog', 'Only the other language has changed');
    cy.get('dialog iframe').its('0.contentDocument.body', { timeout: 60_000 }).should('contain.text', '437 smiles');
    cy.field('Headline (Spanish)').clear();
    save();
    waitUntilLive();
    cy.contains('main li', 'Our coaches').should('contain', '1 change');
    cy.contains('main a', 'Our coaches').click();
    cy.contains('main', '437 smiles');
    cy.request('/es/coaches').its('body').should('contain', '>437 smiles<');

    cy.go('back');
    cy.get('button[aria-label="Edit Our coaches"]').click();
    cy.contains('button', 'Use the original words').click();
    save();
    waitUntilLive();
    cy.request('/es/coaches').its('body').should('not.contain', '437 smiles');
  });

  it("shows an announcement as soon as it is live, and keeps it out of the till's way", () => {
    const announce = (keys) => {
      cy.openAs('manager', '/staff/admin/settings?tab=announcement');
      cy.field('Announcement (English)').type(keys);
      cy.contains('button', /^Save$/).click();
      cy.contains(/^Saved$/);
      waitUntilLive();
    };
    const seeWebsite = () => {
      cy.get('nav summary').click();
      cy.contains('a', 'See the website').click();
      cy.get('footer').contains('Quick Links');
    };
    announce('Closed on Monday');
    seeWebsite();
    cy.contains('aside', 'Closed on Monday').should('be.visible');
    cy.open('/staff/pos');
    cy.contains('button', 'Card');
    cy.contains('aside', 'Closed on Monday').should('not.exist');
    announce('{selectAll}{del}');
    seeWebsite();
    cy.contains('aside', 'Closed on Monday').should('not.exist');
  });

  it('goes from the launch list to a sample coach, and hears when publishing fails', () => {
    const failure = { revision: 1e9, reason: 'The disk is full' };
    cy.intercept('/publish-status.json', { revision: 0, publishedAt: '2027-01-01T00:00:00Z', failure });
    cy.openAs('manager', '/staff/admin/launch');
    cy.contains('a', 'Lucía Paredes').click();
    cy.contains('dialog', 'This is sample content');
    cy.field('Dance Fitness').should('be.checked');
    cy.contains('dialog button', 'Cancel').click();
    cy.contains('[role=alert]', 'Publishing failed.').should('contain', failure.reason);
  });
});

describe('marketing consent', () => {
  it('is given and withdrawn, one channel at a time', () => {
    const email = `socia-${Date.now()}@example.com`;
    cy.request('/es/consent').its('body').should('contain', 'Responde STOP');
    cy.open('/es/consent');
    cy.get('#give-form').within(() => {
      cy.get(':checkbox').should('have.length', 2).and('not.be.checked');
      cy.field('Correo electrónico').type(`${email}{enter}`);
      cy.contains('[role=alert]', 'Marca la casilla');
      cy.get(':checkbox').check();
      cy.field('Número de celular').type('512.555.0177{enter}');
      cy.contains('[role=status]', '(512) 555-0177');
    });
    cy.get('#withdraw-form').within(() => {
      cy.field('Número de celular').type('(512) 555-0177{enter}');
      cy.contains('[role=status]', 'ya no lo está');
    });

    cy.openAs('manager', '/staff/admin/consent');
    cy.contains('li', email).should('contain', '/es/consent').and('contain', 'Acepto recibir correos');
    cy.contains('main', '555-0177').should('not.exist');
    cy.contains('button', 'Withdrawn').click();
    cy.contains('li', '(512) 555-0177').should('contain', 'Withdrawn online');
  });
});
