import { TOTP } from 'otpauth';

const PASSWORD = 'first good password';
const NEW_PASSWORD = 'second good password';
const newEmail = () => `${crypto.randomUUID().slice(0, 8)}@example.com`;

const press = (name) => cy.contains('main button', new RegExp(`^${name}$`)).click();
const fill = (label, text) => cy.field(label).clear().type(text, { delay: 0 });
const expectPath = (path) => cy.location('pathname').should('eq', path);

function signIn(email, password) {
  fill('Email', email);
  fill('Password', password);
  press('Sign in');
}

function savePassword(password) {
  fill('New password', password);
  fill('Confirm password', password);
  press('Save password');
}

function newMember() {
  const email = newEmail();
  return cy.api('POST', '/auth/v1/admin/users', { email, password: PASSWORD, email_confirm: true }).then(({ id }) => {
    const profile = { display_name: 'Inés Soto', language: 'en', onboarded_at: new Date() };
    return cy.api('PATCH', `/rest/v1/profiles?id=eq.${id}`, profile).then(() => email);
  });
}

it('signs in on the way to a guarded page, stays on this site, and signs out', () => {
  newMember().then((email) => {
    cy.open('/account/profile');
    signIn(email, 'not the password');
    cy.contains('[role=alert]', "That email and password don't match.");
    signIn(` ${email.toUpperCase()} `, PASSWORD);
    expectPath('/account/profile');
    cy.open('/account/sign-in?next=//elsewhere.example');
    cy.contains('h1', 'Hello, Inés Soto');
    cy.open('/account/reset-password?from=mail');
    cy.contains('[role=alert]', 'That link has expired');
    cy.open('/account');
    press('Sign out');
    cy.contains('h1', 'Sign in');
    cy.window().then(({ localStorage }) => expect(Object.keys(localStorage).join()).not.to.contain('auth-token'));
    cy.open('/account/profile');
    cy.contains('h1', 'Sign in');
  });
});

it('makes an account for someone 13 or older', () => {
  cy.open('/account/sign-up');
  fill('Email', newEmail());
  fill('Birthday', `${new Date().getFullYear() - 5}-01-01`);
  fill('Password', PASSWORD);
  fill('Confirm password', PASSWORD);
  press('Create account');
  cy.contains('[role=alert]', 'You must be 13 or older');
  fill('Birthday', '2000-01-01');
  press('Create account');
  cy.contains('Step 1 of 2');
  press('Continue');
  fill('First name', 'María José');
  fill('Last name', "O'Neil-Peña");
  fill('Phone', '512.555.0142');
  press('Finish');
  cy.contains('h1', "Hello, María José O'Neil-Peña");
  cy.contains('a', 'Profile settings').click();
  cy.field('Birthday').should('have.value', '2000-01-01');
  cy.field('Phone').should('have.value', '(512) 555-0142');
});

it('walks a new hire from a temporary password to the staff tools', () => {
  const email = newEmail();
  const hire = {
    action: 'add',
    request: crypto.randomUUID(),
    email,
    firstName: 'Noé',
    lastName: 'Ruiz',
    rates: { barista: 1500 },
  };
  cy.sessionOf('manager')
    .then(({ access_token }) => cy.api('POST', '/functions/v1/team', hire, access_token))
    .then(({ password }) => {
      cy.open('/account/sign-in');
      signIn(email, password);
      cy.contains('Step 1 of 3');
      press('Continue');
      cy.contains('Step 2 of 3');
      cy.open('/staff');
      cy.contains('Step 2 of 3');
      savePassword(password);
    });
  cy.contains('[role=alert]', 'Same Password Not Allowed');
  savePassword(NEW_PASSWORD);
  cy.contains('Step 3 of 3');
  cy.field('First name').should('have.value', 'Noé');
  fill('Phone', '(512) 555-0142');
  press('Finish');
  expectPath('/staff');
  cy.get('main a[href="/staff/clock"]');
});

it('resets a password by mail', () => {
  newMember().then((email) => {
    cy.open('/account/reset-password');
    fill('Email', email);
    press('Send reset link');
    cy.contains('h1', 'Check your email');
    cy.task('lastMessageTo', email).then((mail) => cy.open(mail.match(/http\S+/)[0]));
    savePassword(NEW_PASSWORD);
    expectPath('/account');
    cy.sessionOf({ email, password: NEW_PASSWORD }).should('have.property', 'access_token');
  });
});

it('adds an authenticator, and then signs in only with a fresh code from it', () => {
  newMember().then((email) => {
    cy.openAs({ email, password: PASSWORD }, '/account/profile');
    press('Add an authenticator app');
    cy.get('dialog img').should(([image]) => expect(image.naturalWidth).to.be.above(0));
    cy.get('dialog code').then((key) => {
      const authenticator = new TOTP({ secret: key.text().replaceAll(' ', '') });
      const first = authenticator.generate();
      fill('6-digit code', first);
      press('Verify');
      cy.contains('We ask for a code each time you sign in.');
      cy.clearAllLocalStorage();
      cy.open('/account/profile');
      signIn(email, PASSWORD);
      fill('6-digit code', first);
      press('Verify');
      cy.contains('[role=alert]', "That code didn't work");
      cy.then(() => fill('6-digit code', authenticator.generate({ timestamp: Date.now() + 30_000 })));
      press('Verify');
      expectPath('/account/profile');
      cy.field('Display name').should('have.value', 'Inés Soto');
    });
  });
});
