import { textParam, useAddressState } from '@pulso/shared';
import { size } from '@pulso/shared/ui';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

const Name = styled(Link)`
  display: inline-flex;
  align-items: center;
  min-height: ${size.target};
  font-weight: 700;
  overflow-wrap: anywhere;
`;

/** The list's search and filter stay in the address, so the way back finds them. */
export function MemberLink({ id, name }: { id: string; name: string }) {
  const [, , linkTo] = useAddressState({ member: textParam });
  return <Name to={linkTo({ member: id })}>{name}</Name>;
}
