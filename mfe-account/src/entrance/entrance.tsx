import { studioPicture, useContent } from '@pulso/shared';
import { color, Container, font, Lead, media, Picture, radius, size, Stack } from '@pulso/shared/ui';
import { CalendarCheck, CupSoda, Flame } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useText } from '../text';

const Split = styled(Container)`
  display: grid;
  align-content: start;
  gap: 1.5rem clamp(2rem, 6vw, 6rem);
  min-height: calc(100svh - ${size.header});
  padding-block: clamp(1.25rem, 4vw, 2.5rem) 3rem;

  ${media.desktop} {
    grid-template-columns: 1fr 1fr;
    align-content: center;
    align-items: center;
  }
`;

const Column = styled(Stack)`
  width: min(28rem, 100%);
  margin-inline: auto;

  h1 {
    font-size: clamp(2.125rem, 1.6rem + 2vw, 2.875rem);
    line-height: 1.02;
    letter-spacing: -0.035em;
  }
  ${Lead} {
    font-size: 1.0625rem;
    overflow-wrap: anywhere;
  }
`;

/** A strip above the form on a phone, and a poster beside it on a desktop. */
const Poster = styled.div`
  order: -1;
  width: min(28rem, 100%);
  margin-inline: auto;
  overflow: hidden;
  border-radius: ${radius.medium};
  background: ${color.ink};
  color: ${color.ground};

  figure {
    aspect-ratio: 3;
    overflow: hidden;
  }
  > div {
    display: none;
    padding: 2rem 2.25rem 2.25rem;
  }
  p {
    font: 700 2rem / 1.05 ${font.display};
    letter-spacing: -0.03em;
  }
  li {
    display: flex;
    gap: 0.75rem;
    margin-top: 0.65rem;
    color: ${color.mist};
  }
  li svg {
    color: ${color.highlight};
  }
  ${media.desktop} {
    order: 0;
    align-self: start;
    width: 100%;
    border-radius: ${radius.large};

    figure {
      aspect-ratio: 16 / 10;
    }
    > div {
      display: flex;
    }
  }
`;

const perks = [
  ['classes', CalendarCheck],
  ['points', CupSoda],
  ['challenge', Flame],
] as const;

interface Props {
  title: string;
  lead?: string;
  /** Names the step of a longer flow. When it changes, a screen reader hears the new heading. */
  step?: string;
  above?: ReactNode;
  /** Which of the studio's pictures to show. */
  picture?: number;
  children: ReactNode;
}

/** The frame of every screen on the way in. */
export function Entrance({ title, lead, step, above, picture, children }: Props) {
  const t = useText();
  const content = useContent();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (step && document.activeElement === document.body) heading.current?.focus();
  }, [step]);
  return (
    <Split>
      <Column $gap={1.5}>
        {above}
        <Stack $gap={0.6}>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {lead && <Lead>{lead}</Lead>}
        </Stack>
        {children}
      </Column>
      <Poster>
        <figure>
          <Picture slot={studioPicture(content, picture)} sizes="40rem" isDecorative />
        </figure>
        <Stack $gap={0.5}>
          <p>{t('perks.title')}</p>
          <ul role="list">
            {perks.map(([perk, Icon]) => (
              <li key={perk}>
                <Icon size={22} />
                {t(`perks.${perk}`)}
              </li>
            ))}
          </ul>
        </Stack>
      </Poster>
    </Split>
  );
}
