import { phoneLabel } from '../format.ts';
import { buttonTo, lead, rows, type Writer } from './writer.ts';

export const timeOff: Writer<'time-off'> = ({ facts }, desk) => {
  const { words, format } = desk;
  const days = format.days(facts.firstDay, facts.lastDay);
  const said = facts.isApproved
    ? words.timeOffApproved
    : facts.isReversed
      ? words.timeOffWithdrawn
      : words.timeOffDenied;
  return {
    ...lead(said, { days }),
    parts: [
      { card: days, rows: [], isOff: !facts.isApproved },
      facts.note !== '' && { quote: facts.note, by: words.labels.note },
      buttonTo('/staff/time-off', words.buttons.timeOff, desk),
    ],
  };
};

export const contact: Writer<'contact'> = ({ facts: { name, email, phone, body, language } }, desk) => {
  const { labels, languages, buttons, contact: said } = desk.words;
  const details = rows(
    [labels.email, email],
    [labels.phone, phone && phoneLabel(phone)],
    [labels.language, languages[language]],
  );
  return {
    ...lead(said, { name }),
    parts: [
      { quote: body, by: labels.message },
      { card: name, rows: details },
      { paragraph: email ? said.reply : said.call },
      buttonTo('/staff/admin/inbox', buttons.inbox, desk),
    ],
    replyTo: email ? { name, address: email } : undefined,
  };
};
