import { useFormat } from '@pulso/shared';
import { color, media, Row, Table } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import type { Member } from '../api';
import { MemberLink } from '../member-link';
import { AccountBadge, useStanding } from '../standing';
import { useText } from '../text';

const Small = styled.div`
  color: ${color.inkSoft};
  font-size: 0.8125rem;
  font-weight: 400;
  overflow-wrap: anywhere;
`;

/** A phone keeps who they are and what they have left. The rest is one tap away. */
const Narrowing = styled.div`
  tbody th {
    padding-top: 0.1rem;
  }
  thead [data-number] {
    white-space: normal;
  }
  [data-wide] {
    display: none;
    white-space: nowrap;

    ${media.tablet} {
      display: table-cell;
    }
  }
`;

export function MemberTable({ members, hasPasses }: { members: Member[]; hasPasses: boolean }) {
  const t = useText();
  const format = useFormat();
  const standing = useStanding();
  return (
    <Narrowing>
      <Table label={t('title')}>
        <thead>
          <tr>
            <th scope="col">{t('fields.name')}</th>
            <th scope="col" data-wide>
              {t('fields.joined')}
            </th>
            <th scope="col" data-wide>
              {t('fields.lastVisit')}
            </th>
            <th scope="col" data-wide data-number>
              {t('fields.points')}
            </th>
            {hasPasses && (
              <th scope="col" data-number>
                {t('fields.classesLeft')}
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {members.map((member) => {
            const { amount, until } = standing.balance(member);
            return (
              <tr key={member.id}>
                <th scope="row">
                  <Row $gap={0.4}>
                    <MemberLink {...member} />
                    {!['proven', 'unproven'].includes(member.account) && <AccountBadge member={member} />}
                  </Row>
                  <Small>{standing.contact(member)}</Small>
                </th>
                <td data-wide>{format.date(member.joinedAt)}</td>
                <td data-wide>{member.lastVisitOn ? format.day(member.lastVisitOn) : '—'}</td>
                <td data-wide data-number>
                  {format.number(member.points)}
                </td>
                {hasPasses && (
                  <td data-number>
                    {amount}
                    <Small>{until}</Small>
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Narrowing>
  );
}
