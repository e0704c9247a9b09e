import { Stack } from '@pulso/shared/ui';
import { PickRow } from '../../controls/pick-row';
import type { FoundMember } from '../../order/menu';
import { useText } from '../../text';

export function MemberRows({ members, onPick }: { members: FoundMember[]; onPick: (id: string) => void }) {
  const t = useText();
  return (
    <Stack as="ul" role="list" $gap={0.4}>
      {members.map(({ id, name, phoneEnding, points }) => (
        <li key={id}>
          <PickRow onClick={() => onPick(id)}>
            <span>
              <strong>{name}</strong>
              {phoneEnding && <small>{t('member.phoneEnding', { digits: phoneEnding })}</small>}
            </span>
            <span>{t('member.points', { count: points })}</span>
          </PickRow>
        </li>
      ))}
    </Stack>
  );
}
