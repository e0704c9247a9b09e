import { Badge, color, media, Row, Rows, VisuallyHidden } from '@pulso/shared/ui';
import { ArrowRight } from 'lucide-react';
import { styled } from 'styled-components';
import { useWords } from '../../words';
import type { Change } from './api';
import { asEdit } from './as-edit';
import { shorten } from './shorten';
import { useText } from './text';
import type { Line, Telling } from './use-telling';

const Lines = styled.dl`
  display: grid;
  gap: 0.35rem;
  margin-top: 0.3rem;
  font-size: 0.9375rem;

  > div {
    display: grid;
    gap: 0 1rem;

    ${media.tablet} {
      grid-template-columns: 13rem minmax(0, 1fr);
    }
  }
  dd {
    white-space: pre-line;
  }
  dt,
  del {
    color: ${color.inkSoft};
  }
  ins {
    font-weight: 600;
    text-decoration: none;
  }
  svg {
    display: inline;
    margin-inline: 0.4rem;
    vertical-align: -0.15em;
  }
`;

const Details = styled.details`
  summary {
    padding-block: 0.7rem;
    font-size: 0.9375rem;
  }
`;

function Difference({ line, isEdit }: { line: Line; isEdit: boolean }) {
  const t = useText();
  const blank = useWords().t('blank');
  if (!isEdit) return shorten('', line.after || line.before)[1];
  const [before, after] = shorten(line.before, line.after);
  return (
    <>
      <VisuallyHidden>{t('before')} </VisuallyHidden>
      <del>{before || blank}</del>
      <ArrowRight size={16} />
      <VisuallyHidden> {t('after')} </VisuallyHidden>
      <ins>{after || blank}</ins>
    </>
  );
}

function ChangeRow({ change, telling }: { change: Change; telling: Telling }) {
  const t = useText();
  const told = asEdit(change);
  const isEdit = Boolean(told.before && told.after);
  const lines = (
    <Lines>
      {telling.linesOf(told).map((line) => (
        <div key={line.column}>
          <dt>{line.label}</dt>
          <dd>
            <Difference line={line} isEdit={isEdit} />
          </dd>
        </div>
      ))}
    </Lines>
  );
  return (
    <li>
      <Row $gap={0.5}>
        <strong>{telling.nameOf(told)}</strong>
        {!isEdit && <Badge $tone={told.after ? 'success' : 'danger'}>{t(told.after ? 'added' : 'deleted')}</Badge>}
      </Row>
      {isEdit ? (
        lines
      ) : (
        <Details>
          <summary>{t('details')}</summary>
          {lines}
        </Details>
      )}
    </li>
  );
}

export function ChangeList({ changes, telling }: { changes: Change[]; telling: Telling }) {
  return (
    <Rows>
      {changes.map((change) => (
        <ChangeRow key={change.id} change={change} telling={telling} />
      ))}
    </Rows>
  );
}
