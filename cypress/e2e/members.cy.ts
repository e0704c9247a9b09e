const rpc = (name, args, token) => cy.api('POST', `/rest/v1/rpc/${name}`, args, token);
const press = (label, within = 'main') => cy.contains(`${within} button:enabled`, label).click();
const dayIn = (days) =>
  new Date(Date.now() + days * 86_400_000).toLocaleDateString('en-CA', { timeZone: 'America/Chicago' });

/** The sender looks at the outbox every few seconds. */
const mailTo = (address, words, tries = 150) =>
  cy.task('lastMessageTo', address).then((mail) => {
    if (mail?.includes(words)) return mail;
    expect(tries, `tries left for "${words}" to reach ${address}`).to.be.above(0);
    return cy.wait(200).then(() => mailTo(address, words, tries - 1));
  });

describe('a member, from the import to a canceled class', () => {
  const rosa = { email: 'rosa.quintana@example.com', password: 'correct horse battery' };
  const tomas = 'tomas.urrutia@example.com';
  const [roomId, firstClass, secondClass] = [1, 2, 3].map(() => crypto.randomUUID());

  function book(name) {
    cy.openAs(rosa, '/class-schedule');
    press(name);
  }

  before(() =>
    cy.sessionOf('manager').then(({ access_token }) => {
      rpc('save_room', { room_id: roomId, name_en: 'Patio', name_es: 'Patio' }, access_token);
      const usual = { program: 'hiit', room_id: roomId, capacity: 5, day: dayIn(3), minutes: 30 };
      for (const [new_id, name_en, start_time] of [
        [firstClass, 'Patio Circuit', '13:00'],
        [secondClass, 'Patio Stretch', '14:00'],
      ])
        rpc('add_class', { new_id, details: { ...usual, name_en, start_time }, is_weekly: false }, access_token);
    }),
  );
  beforeEach(() => cy.viewport(1024, 768));

  it('imports members with their credits, and sends them nothing', () => {
    cy.openAs('manager', '/staff/admin/members');
    press('Import members');
    const rows = [
      'Name,Email,Language,Credits,Expiry',
      `Rosa Quintana,${rosa.email},English,1,${dayIn(20)}`,
      `Tomás Urrutia,${tomas},Español,4,${dayIn(20)}`,
    ];
    const contents = Cypress.Buffer.from(rows.join('\r\n'));
    cy.get('input[type=file]').selectFile({ contents, fileName: 'members.csv' }, { force: true });
    press('Import 2 members', 'dialog');
    cy.contains('dialog', 'No email was sent');
    press('Done', 'dialog');
    cy.contains('main a', 'Tomás Urrutia');
    cy.task('lastMessageTo', tomas).should('be.null');
  });

  it('sells her a pack at the till, before she has an account', () => {
    cy.openAs('barista', '/staff/pos');
    cy.contains('button', 'Passes').click();
    cy.contains('button', '10-class pack').click();
    cy.field('Phone or name').type('quintana', { delay: 0 });
    press('Rosa Quintana', 'dialog');
    cy.contains('button', /^Card$/).click();
    press('Complete Sale', 'dialog');
    cy.contains('For Rosa Quintana');
  });

  it('gives her both passes once her address is proven, and books with the one that ends first', () => {
    cy.api('POST', '/auth/v1/signup', { ...rosa, data: { birthday: '1990-05-17' } }).then(({ user }) => {
      const proven = { email_proven_at: new Date(), onboarded_at: new Date(), language: 'en' };
      cy.api('PATCH', `/rest/v1/profiles?id=eq.${user.id}`, proven);
    });
    book('Patio Circuit');
    cy.contains('dialog', 'Uses the last credit of');
    cy.field('I have read and accept the waiver').check();
    press('Book this class', 'dialog');
    cy.contains('dialog', 'Paid with the last credit of');
    mailTo(rosa.email, 'Patio Circuit').should('contain', 'text/calendar');

    book('Patio Stretch');
    press('Book this class', 'dialog');
    cy.contains('dialog', 'Paid with 10-class pack: 9 credits left');
  });

  it('checks her in with one tap on the day', () => {
    cy.api('PATCH', `/rest/v1/classes?id=eq.${firstClass}`, { day: dayIn(0) });
    cy.openAs('barista', `/staff/desk?class=${firstClass}`);
    cy.contains('li', 'Rosa Quintana').contains('button', 'Check in').click();
    cy.contains('li', 'Rosa Quintana').should('contain', 'Checked in');
    cy.reload();
    cy.contains('li', 'Rosa Quintana').should('contain', 'Checked in');
  });

  it("mails each member a canceled class's reason in their language, and gives the credit back", () => {
    cy.openAs('manager', `/staff/desk?day=${dayIn(3)}&class=${secondClass}`);
    press('Add person');
    cy.field('Name, phone or email').type('urrutia', { delay: 0 });
    cy.contains('dialog li', 'Tomás Urrutia').contains('button', 'Add').click();
    mailTo(tomas, 'Patio Stretch');

    cy.open('/staff/admin/schedule');
    cy.contains('li', 'Patio Stretch').find('[aria-label="Cancel class"]').click();
    cy.field('Reason in English').type('The roof leaks.', { delay: 0 });
    cy.field('Reason in Spanish').type('Hay una gotera.', { delay: 0 });
    cy.contains('dialog', '2 people will be told by email');
    press('Cancel class', 'dialog');
    press('Cancel bookings', 'dialog');
    mailTo(rosa.email, 'The roof leaks.').should('contain', 'Subject: Canceled: Patio Stretch');
    mailTo(tomas, 'Hay una gotera.').should('contain', 'Subject: Clase cancelada: Patio Stretch');

    cy.openAs(rosa, '/account');
    cy.contains('The roof leaks.');
    cy.contains('section', 'Your passes').should('contain', 'classes left').and('contain', '10');
  });
});
