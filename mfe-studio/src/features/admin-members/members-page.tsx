import { textParam, useAddressState } from '@pulso/shared';
import { MemberList } from './list/member-list';
import { MemberPage } from './member/member-page';

export default function MembersPage() {
  const [{ member }] = useAddressState({ member: textParam });
  return member ? <MemberPage key={member} id={member} /> : <MemberList />;
}
