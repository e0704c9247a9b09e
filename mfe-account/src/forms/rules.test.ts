import fc from 'fast-check';
import * as v from 'valibot';
import { phone } from './phone-rule';
import { birthday, email, name, newPassword } from './rules';

function outcome(schema, typed) {
  const { output, issues } = v.safeParse(schema, typed);
  return issues ? { problem: issues[0].message } : output;
}

it.each(['(512) 555-0142', '512.555.0142', '+1 512 555 0142', ' 5125550142 '])('reads %s as one number', (typed) => {
  expect(outcome(phone, typed)).toBe('+15125550142');
});

it('takes a number from abroad, and says what is wrong with the rest', () => {
  expect(outcome(phone, '+52 55 1234 5678')).toBe('+525512345678');
  expect(outcome(phone, ' ')).toEqual({ problem: 'phoneMissing' });
  expect(outcome(phone, '555-0142')).toEqual({ problem: 'phone' });
});

it('reads an address with spaces and capitals as the same one', () => {
  expect(outcome(email, ' Socio@Example.COM ')).toBe('socio@example.com');
  expect(outcome(email, "o'brien+gym@mail.example.com")).toBe("o'brien+gym@mail.example.com");
});

it.each(['socio', 'socio@example', 'socio@example..com', 'a b@example.com', 'socio@example,com'])(
  'refuses %s',
  (typed) => {
    expect(outcome(email, typed)).toEqual({ problem: 'email' });
  },
);

it.each(['José Ángel', "O'Neil", 'Smith-Núñez', 'de la Cruz García', '李'])('keeps the name %s as typed', (typed) => {
  expect(outcome(name('firstNameMissing'), typed)).toBe(typed);
});

it('wants a password of 8 characters to 72 bytes, typed the same twice', () => {
  const twice = (password, confirmation = password) => outcome(newPassword, { password, confirmation }).problem;
  expect([
    twice('1234567'),
    twice(' 234567 '),
    twice('ñ'.repeat(36)),
    twice('ñ'.repeat(37)),
    twice('12345678', '1234567'),
  ]).toEqual(['passwordShort', undefined, undefined, 'passwordLong', 'passwordMismatch']);
});

it.each([
  ['2027-03-07', '2014-03-07', undefined],
  ['2027-03-07', '2014-03-08', 'tooYoung'],
  ['2025-02-28', '2012-02-29', 'tooYoung'],
  ['2025-03-01', '2012-02-29', undefined],
  ['2027-03-07', '2027-03-08', 'birthday'],
  ['2027-03-07', '0090-05-17', 'birthday'],
  ['2027-03-07', '1990-02-30', 'birthday'],
  ['2027-03-07', '', 'birthdayMissing'],
])('on %s judges the birthday %s: %s', (today, typed, problem) => {
  expect(outcome(birthday(today, { isRequired: true }), typed).problem).toBe(problem);
});

it('hands on every birthday as the day that was typed', () => {
  const days = fc.date({ min: new Date('1900-01-01'), max: new Date('2014-01-01'), noInvalidDate: true });
  const rule = birthday('2027-03-07', { isRequired: true });
  fc.assert(
    fc.property(
      days.map((date) => date.toISOString().slice(0, 10)),
      (day) => outcome(rule, day) === day,
    ),
    { seed: 5 },
  );
});
