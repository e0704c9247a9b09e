import { useContent, type Program } from '@pulso/shared';
import { font, hues, Picture } from '@pulso/shared/ui';
import type { ComponentProps } from 'react';
import { styled } from 'styled-components';

const Monogram = styled.svg`
  position: absolute;
  width: 100%;
  height: 100%;
  font: 700 38px ${font.display};
`;

/** Fills its positioned parent with a program's picture, or else with a poster of its initial in its colours. */
export function ProgramPicture({
  program,
  ...look
}: { program: Program } & Omit<ComponentProps<typeof Picture>, 'slot'>) {
  const slot = `program:${program.slug}`;
  const { tint, bright, deep } = hues[program.hue];
  if (useContent().pictures[slot]) return <Picture slot={slot} {...look} />;
  return (
    <Monogram viewBox="0 0 100 100" style={{ background: bright }} aria-hidden>
      {[30, 46, 66, 90, 120].map((radius) => (
        <circle key={radius} cx={50} cy={50} r={radius} fill={tint} opacity={radius > 30 ? 0.2 : 1} />
      ))}
      <circle cx={82} cy={17} r={5} fill={deep} />
      <text x={50} y={63} textAnchor="middle" fill={deep}>
        {[...program.name][0]}
      </text>
    </Monogram>
  );
}
