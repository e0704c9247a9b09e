import type { Message, Pass } from '../../_shared/facts.ts';
import { fill } from '../../_shared/words.ts';
import type { Part } from '../letter.ts';
import { balanceOf, buttonTo, lead, rows, type Desk, type Writer } from './writer.ts';

function passCard(pass: Pass, { language, childName }: Message, desk: Desk): Part {
  const { labels } = desk.words;
  return {
    card: pass.name[language],
    rows: rows(
      [labels.for, childName],
      [labels.balance, balanceOf(pass, desk)],
      [labels.lastDay, pass.endsOn && desk.format.day(pass.endsOn)],
    ),
  };
}

export const passRunningOut: Writer<'pass-running-out'> = (message, desk) => {
  const { pass, why } = message.facts;
  const { words, format } = desk;
  const said = why === 'ending' ? words.passEnding : pass.left === 0 ? words.passUsedUp : words.passLow;
  return {
    ...lead(said, { name: pass.name[message.language], day: pass.endsOn ? format.day(pass.endsOn) : '' }),
    parts: [
      passCard(pass, message, desk),
      { paragraph: words.pass.renew },
      buttonTo('/pricing', words.buttons.pricing, desk),
    ],
  };
};

export const invitation: Writer<'invitation'> = (message, desk) => {
  const { words, business } = desk;
  return {
    ...lead(words.invitation, { business: business.name }),
    parts: [
      ...message.facts.passes.map((pass) => passCard(pass, message, desk)),
      { paragraph: fill(words.invitation.sameAddress, { address: message.to }) },
      buttonTo('/account/sign-up', words.buttons.signUp, desk),
      { paragraph: words.invitation.optional },
    ],
  };
};
