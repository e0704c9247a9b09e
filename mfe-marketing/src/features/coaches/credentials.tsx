import type { Coach } from '@pulso/shared';
import { ButtonLink, color, Eyebrow, hues, Row, Stack } from '@pulso/shared/ui';
import { BadgeCheck, Sparkle, type LucideIcon } from 'lucide-react';
import { styled } from 'styled-components';
import { useText } from '../../text';
import { useProgramsOf } from './coach-ground';

const Line = styled.li`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.75rem;
  padding-block: 0.7rem;
  border-bottom: 1px solid ${color.line};
  font-weight: 600;
`;

function Listing({ heading, lines, Icon }: { heading: string; lines: string[]; Icon: LucideIcon }) {
  if (lines.length === 0) return null;
  return (
    <Stack $gap={0.4}>
      <Eyebrow as="h2">{heading}</Eyebrow>
      <ul role="list">
        {lines.map((line, index) => (
          <Line key={index}>
            <Icon size={20} />
            {line}
          </Line>
        ))}
      </ul>
    </Stack>
  );
}

export function Credentials({ coach }: { coach: Coach }) {
  const t = useText();
  const programs = useProgramsOf(coach);
  return (
    <Stack $gap={2.25}>
      <Listing heading={t('coach.certifications')} lines={coach.certifications} Icon={BadgeCheck} />
      <Listing heading={t('coach.specialties')} lines={coach.specialties} Icon={Sparkle} />
      {programs.length > 0 && (
        <Stack>
          <Eyebrow as="h2">{t('coach.teaches')}</Eyebrow>
          <Row $gap={0.5}>
            {programs.map(({ path, name, hue }) => (
              <ButtonLink key={path} to={path} style={{ background: hues[hue].bright, color: color.ink }}>
                {name}
              </ButtonLink>
            ))}
          </Row>
        </Stack>
      )}
    </Stack>
  );
}
