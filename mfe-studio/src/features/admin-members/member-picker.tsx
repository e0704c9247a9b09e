import { Muted, QueryState, Rows, SearchField, Stack, TextButton } from '@pulso/shared/ui';
import { useState } from 'react';
import { useMembers, type Member } from './api';
import { useStanding } from './standing';
import { useText } from './text';

const MOST_SHOWN = 6;

interface Props {
  label: string;
  error?: string;
  isOffered: (member: Member) => boolean;
  onPick: (member: Member) => void;
}

export function MemberPicker({ label, error, isOffered, onPick }: Props) {
  const t = useText();
  const standing = useStanding();
  const [words, setWords] = useState('');
  const isSearching = words.trim() !== '';
  const query = useMembers(words, 'all', 1, isSearching);
  return (
    // Enter searches, and must not also send the form around it.
    <Stack
      $gap={0.5}
      onKeyDownCapture={(event) =>
        event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
      }
    >
      <SearchField
        label={label}
        hidesLabel={false}
        autoFocus
        data-autofocus
        placeholder={t('search')}
        error={error}
        maxLength={254}
        words={words}
        onSearch={setWords}
      />
      {isSearching && (
        <QueryState query={query}>
          {({ members, total }) => {
            const offered = members.filter(isOffered);
            return (
              <>
                <Rows>
                  {offered.slice(0, MOST_SHOWN).map((member) => (
                    <li key={member.id}>
                      <TextButton onClick={() => onPick(member)}>{member.name}</TextButton>
                      <Muted>{standing.contact(member)}</Muted>
                    </li>
                  ))}
                </Rows>
                <Muted role="status">
                  {offered.length > MOST_SHOWN || total > members.length
                    ? t('picker.more')
                    : offered.length === 0 && t('list.noMatch')}
                </Muted>
              </>
            );
          }}
        </QueryState>
      )}
    </Stack>
  );
}
