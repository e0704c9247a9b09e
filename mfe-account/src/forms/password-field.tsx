import { IconButton, TextField, VisuallyHidden } from '@pulso/shared/ui';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { styled } from 'styled-components';
import { useText } from '../text';

const Layout = styled.div`
  display: grid;
  gap: 0.3rem;

  > div {
    display: contents;
  }
  input,
  button {
    grid-area: 2 / 1;
  }
  && input {
    padding-right: 3rem;
  }
  button {
    position: relative;
    justify-self: end;
  }
`;

export function PasswordField(props: ComponentProps<typeof TextField>) {
  const t = useText();
  const [isShown, setShown] = useState(false);
  return (
    <Layout>
      <TextField type={isShown ? 'text' : 'password'} autoCapitalize="none" spellCheck={false} required {...props} />
      <IconButton aria-pressed={isShown} onClick={() => setShown(!isShown)}>
        {isShown ? <EyeOff /> : <Eye />}
        <VisuallyHidden>{t('fields.showPassword')}</VisuallyHidden>
      </IconButton>
    </Layout>
  );
}
