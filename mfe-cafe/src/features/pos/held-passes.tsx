import { useLanguage } from '@pulso/shared';
import { styled } from 'styled-components';
import { usePassDays } from '../../controls/use-pass-days';
import type { Member } from '../../order/menu';
import { useText } from '../../text';

const List = styled.ul`
  display: grid;
  grid-column: 1 / -1;
  gap: 0.3rem;
  font-size: 0.8125rem;
  overflow-wrap: anywhere;

  b {
    display: block;
  }
`;

/** What a member and their children can still use, and who of them has had an intro offer. */
export function HeldPasses({ member }: { member: Member }) {
  const t = useText();
  const language = useLanguage();
  const passDays = usePassDays();
  const { children, passes, introsUsed } = member;
  const introduced = [member, ...children].filter(({ id }) => introsUsed.some(({ memberId }) => memberId === id));
  if (passes.length === 0 && introduced.length === 0) return null;
  return (
    <List role="list" aria-label={t('passes.title')}>
      {passes.map(({ id, memberId, name, left, ...days }) => (
        <li key={id}>
          <b>{[name[language], children.find((child) => child.id === memberId)?.name].filter(Boolean).join(' · ')}</b>{' '}
          {[left !== null && t('passes.left', { count: left }), passDays(days)].filter(Boolean).join(' · ')}
        </li>
      ))}
      {introduced.length > 0 && (
        <li>{t('passes.introUsedBy', { names: introduced.map(({ name }) => name).join(', ') })}</li>
      )}
    </List>
  );
}
