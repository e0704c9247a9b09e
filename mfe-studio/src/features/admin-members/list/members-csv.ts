import { phoneLabel } from '@pulso/shared';
import { wallClock } from '@pulso/shared/format/calendar';
import { toCsv, type Cell } from '@pulso/shared/format/csv';
import type { Member } from '../api';
import type { useText } from '../text';

/** Days are written year first, which every spreadsheet reads the same way. */
export function membersCsv(members: Member[], t: ReturnType<typeof useText>, timeZone: string): string {
  const columns: [heading: string, cell: (member: Member) => Cell][] = [
    [t('fields.firstName'), (member) => member.firstName],
    [t('fields.lastName'), (member) => member.lastName],
    [t('fields.email'), (member) => member.email],
    [t('fields.phone'), ({ phone }) => phone && phoneLabel(phone)],
    [t('fields.birthday'), (member) => member.birthday],
    [t('fields.language'), ({ language }) => language && t(`languages.${language}`)],
    [t('fields.guardian'), (member) => member.guardian?.name],
    [t('fields.account'), (member) => t(`account.${member.account}`)],
    [t('fields.joined'), (member) => wallClock(member.joinedAt, timeZone).day],
    [t('fields.visits'), (member) => member.visits],
    [t('fields.lastVisit'), (member) => member.lastVisitOn],
    [t('fields.classesLeft'), (member) => member.credits],
    [t('fields.creditsEnd'), (member) => member.creditsEndOn],
    [t('fields.unlimitedUntil'), (member) => member.unlimitedUntil],
    [t('fields.points'), (member) => member.points],
    [t('fields.waiver'), (member) => t(member.hasWaiver ? 'waiver.signed' : 'waiver.missing')],
  ];
  return toCsv([
    columns.map(([heading]) => heading),
    ...members.map((member) => columns.map(([, cell]) => cell(member))),
  ]);
}
