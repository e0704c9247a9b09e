import { useId, type ComponentProps, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useKitText } from '../text/kit-text';
import { VisuallyHidden } from './layout';
import { color, radius, size, tones } from './theme';

const Frame = styled.div`
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;

  > label,
  > legend {
    padding: 0;
    font-size: 0.9375rem;
    font-weight: 600;
  }
  > legend {
    margin-bottom: 0.3rem;
  }
  > :is(input, select, textarea) {
    width: 100%;
    min-height: ${size.target};
    padding: 0.5rem 0.75rem;
    border: 1px solid ${color.edge};
    border-radius: ${radius.small};
    background: #fff;
    color: ${color.ink};
    font-size: 1rem;
    outline-offset: 0;

    &[aria-invalid='true'] {
      border-color: ${tones.danger.text};
      box-shadow: 0 0 0 1px ${tones.danger.text};
    }
    &:disabled {
      background: ${color.shade};
    }
    &::placeholder {
      color: ${color.inkSoft};
    }
  }
  > textarea {
    resize: vertical;
  }
`;

const Hint = styled.span`
  color: var(--quiet, ${color.inkSoft});
  font-size: 0.875rem;
  font-weight: 400;
`;

const Fault = styled.span`
  color: ${tones.danger.text};
  font-size: 0.875rem;
  font-weight: 600;
`;

interface Notes {
  hint?: ReactNode;
  error?: string;
}

interface Labelled extends Notes {
  label: string;
  isOptional?: boolean;
  hidesLabel?: boolean;
  className?: string;
}

function useNotes({ hint, error }: Notes) {
  const id = useId();
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ') || undefined;
  const notes = (
    <>
      {hint && <Hint id={`${id}-hint`}>{hint}</Hint>}
      {error && (
        <Fault id={`${id}-error`} role="alert">
          {error}
        </Fault>
      )}
    </>
  );
  return { id, notes, aria: { 'aria-describedby': describedBy, 'aria-invalid': error ? true : undefined } };
}

function labelled<Tag extends 'input' | 'select' | 'textarea'>(tag: Tag, defaults?: ComponentProps<Tag>) {
  const Control = tag as 'input';
  return function Field({
    label,
    hint,
    error,
    isOptional,
    hidesLabel,
    className,
    ...control
  }: Labelled & ComponentProps<Tag>) {
    const t = useKitText();
    const { id, notes, aria } = useNotes({ hint, error });
    const props = { id, ...aria, ...defaults, ...control } as ComponentProps<'input'>;
    const Label = hidesLabel ? VisuallyHidden : 'label';
    return (
      <Frame className={className}>
        <Label {...(hidesLabel && { as: 'label' })} htmlFor={props.id}>
          {label}
          {isOptional && <Hint> ({t('optional')})</Hint>}
        </Label>
        <Control {...props} />
        {notes}
      </Frame>
    );
  };
}

/** Each takes its element's own props, so react-hook-form's `register` spreads onto it. */
export const TextField = labelled('input');
export const SelectField = labelled('select');
export const TextAreaField = labelled('textarea', { rows: 4 });

const Tick = styled.label`
  display: flex;
  gap: 0.65rem;
  min-height: ${size.target};
  padding-block: 0.6rem;
  cursor: pointer;

  && {
    padding-block: 0.6rem;
    font-size: 1rem;
    font-weight: 400;
  }
  input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
    accent-color: ${color.ink};
  }
`;

/** A radio button too, with `type="radio"`. */
export function Checkbox({ label, hint, error, ...input }: Notes & { label: ReactNode } & ComponentProps<'input'>) {
  const { notes, aria } = useNotes({ hint, error });
  return (
    <Frame>
      <Tick>
        <input type="checkbox" {...aria} {...input} />
        <span>{label}</span>
      </Tick>
      {notes}
    </Frame>
  );
}

export function Fieldset({ legend, hint, error, children }: Notes & { legend: string; children: ReactNode }) {
  const { notes, aria } = useNotes({ hint, error });
  return (
    <Frame as="fieldset" aria-describedby={aria['aria-describedby']}>
      <legend>{legend}</legend>
      {children}
      {notes}
    </Frame>
  );
}
