const dialog = 'dialog[open]';

describe('drink dialogs', () => {
  it('close by button, outside click, Escape and Back, and return focus to the card', () => {
    const ways = [
      () => cy.get(`${dialog} [aria-label=Close]`).click(),
      () => cy.get(dialog).click(-20, 100, { force: true }),
      // A scripted key does not reach the browser's own handling, so this sends the event that Escape causes.
      () => cy.get(dialog).trigger('cancel', { force: true }),
      () => cy.go('back'),
    ];
    cy.open('/menu');
    cy.contains('main nav a', 'Coffees').click();
    for (const close of ways) {
      cy.contains('main a', 'Mocha Strength').click();
      cy.location('hash').should('equal', '#mocha-strength');
      cy.get(dialog).should('contain', 'Protein Coffee').and('contain', '95 mg');
      close();
      cy.get(dialog).should('not.exist');
      cy.location('href').should('match', /\/menu#all_coffees$/);
      cy.focused().should('have.text', 'Mocha Strength');
    }
  });

  it('open from a shared link, in Spanish', () => {
    cy.open('/es/menu#spicy-pepino');
    cy.get(dialog).should('contain', 'Pepino Picante').and('contain', 'Chamoy');
    cy.contains(`${dialog} a`, 'Visítanos').should('have.attr', 'target', '_blank');
    cy.get(`${dialog} [aria-label=Cerrar]`).click();
    cy.location('href').should('match', /\/es\/menu$/);
    cy.focused().should('have.text', 'Pepino Picante');
  });

  it('open after a tap made before the scripts arrived, and lead from home to the menu', () => {
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    // The content file is the last thing that a page needs before it can start. No cache must have it.
    cy.intercept({ url: /content.*\.json$/ }, (request) => held.then(() => request.continue()));
    cy.then(() => caches.delete('files'));
    cy.then(() => Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }));
    cy.visit('/');
    cy.contains('main a', 'Power Banana').click();
    cy.get('html').should('not.have.attr', 'data-ready');
    cy.get('dialog#power-banana').should('be.visible');
    cy.then(() => release());
    cy.get(dialog).should('contain', 'Peanut butter');
    cy.contains(`${dialog} a`, 'View Full Menu').click();
    cy.contains('h2', 'Performance Smoothies');
    cy.get(dialog).should('not.exist');
  });
});
