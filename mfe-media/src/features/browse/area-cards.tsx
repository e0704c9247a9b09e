import { Badge, color, font, hues, media, radius } from '@pulso/shared/ui';
import { CupSoda, FileLock2, Megaphone, Users } from 'lucide-react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { useAccess } from '../../library/access';
import { into, useAddress } from '../../library/address';
import { areas } from '../../library/areas';
import { useWording } from '../../library/use-wording';
import { useText } from '../../text';
import { useAreaTotals } from './api';

const looks = {
  'product-images': { Icon: CupSoda, hue: hues.orange },
  'team-photos': { Icon: Users, hue: hues.teal },
  'marketing-materials': { Icon: Megaphone, hue: hues.pink },
  documents: { Icon: FileLock2, hue: hues.blue },
};

const Cards = styled.ul`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.6rem;

  ${media.desktop} {
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 1rem;
  }
`;

const AreaCard = styled.li`
  position: relative;
  display: grid;
  grid-template: 'name name' 1fr 'totals marks' / 1fr auto;
  gap: 0.15rem 0.25rem;
  padding: 0.6rem 0.7rem;
  border: 1px solid ${color.line};
  border-radius: ${radius.medium};
  background: ${color.paper};
  font-size: 0.875rem;

  &:has([aria-current='true']) {
    border-color: ${color.ink};
    box-shadow: 0 0 0 1px ${color.ink};
  }
  > div {
    display: flex;
    grid-area: marks;
    align-items: center;
    justify-content: space-between;
  }
  > div > svg {
    display: none;
    box-sizing: content-box;
    padding: 0.45rem;
    border-radius: ${radius.small};
  }
  h2 {
    grid-area: name;
    font: 700 1rem / 1.2 ${font.display};
  }
  a {
    text-decoration: none;

    &::after {
      content: '';
      position: absolute;
      inset: 0;
    }
  }
  p {
    display: none;
    color: ${color.inkSoft};
  }
  small {
    grid-area: totals;
    align-self: center;
    font-size: 0.8125rem;
    font-weight: 600;
    line-height: 1.2;

    span {
      display: none;
    }
  }

  ${media.tablet} {
    grid-template: 'marks' 'name' 'about' 1fr 'totals' 1.25rem / 1fr;
    padding: 0.8rem 0.9rem;

    > div {
      margin-bottom: 0.3rem;
    }
    > div > svg,
    p,
    small span {
      display: revert;
    }
  }
`;

export function AreaCards() {
  const t = useText();
  const wording = useWording();
  const access = useAccess();
  const [address, , linkTo] = useAddress();
  const totals = useAreaTotals().data;
  return (
    <Cards role="list" aria-label={t('browse.areas')}>
      {areas.map((area) => {
        const { Icon, hue } = looks[area];
        const { files = 0, bytes = 0 } = totals?.[area] ?? {};
        const isOpen = access.areas.includes(area);
        const name = t(`areas.${area}.name`);
        return (
          <AreaCard key={area}>
            <div>
              <Icon size={20} style={{ background: hue.tint, color: hue.deep }} />
              <Badge $tone="success">{t('areas.active')}</Badge>
            </div>
            <h2>
              {isOpen ? (
                <Link to={linkTo(into({ area, folder: '' }))} aria-current={area === address.area}>
                  {name}
                </Link>
              ) : (
                name
              )}
            </h2>
            <p>{t(`areas.${area}.about`)}</p>
            <small>
              {isOpen ? totals && t('browse.files', { count: files }) : t('areas.adminsOnly')}
              {bytes > 0 && <span> · {wording.size(bytes)}</span>}
            </small>
          </AreaCard>
        );
      })}
    </Cards>
  );
}
