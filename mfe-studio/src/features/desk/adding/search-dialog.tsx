import { Failure } from '@pulso/shared/forms';
import { Button, Dialog, Muted, QueryState, SearchField, Stack } from '@pulso/shared/ui';
import { UserPlus } from 'lucide-react';
import { useRef, useState } from 'react';
import { Lines } from '../../../studio/lines';
import { useSearch } from '../api';
import type { Attendee } from '../desk';
import { deskText, useText } from '../text';
import type { Steps } from '../use-steps';
import { PersonChoice } from './person-choice';
import { usePick } from './use-pick';

interface Props {
  classId: string;
  people: Attendee[];
  steps: Steps;
}

const isEnough = (words: string): boolean =>
  /^[\d\s().+-]*$/.test(words) ? words.replace(/\D/g, '').length >= 4 : words.length >= 2;

function Matches({ classId, people, steps, words }: Props & { words: string }) {
  const t = useText();
  const query = useSearch({ class_id: classId, search: words });
  const [pick, error] = usePick(steps);
  return (
    <QueryState query={query} text={deskText}>
      {(found) =>
        found.length === 0 ? (
          <Muted role="status">{t('add.none')}</Muted>
        ) : (
          <>
            <Failure error={error} text={deskText} />
            <Lines>
              {found.map((person) => {
                const status = people.find(({ id }) => id === person.id)?.status;
                const addChild = () => steps.go({ kind: 'new', typed: '', guardian: person });
                return (
                  <PersonChoice
                    key={person.id}
                    person={person}
                    note={status && t(`add.already.${status}`)}
                    action={t('add.pick')}
                    onPick={() => pick(person)}
                    otherAction={
                      person.guardianName === null && (
                        <Button $variant="quiet" onClick={addChild}>
                          {t('add.child')}
                        </Button>
                      )
                    }
                  />
                );
              })}
            </Lines>
          </>
        )
      }
    </QueryState>
  );
}

export function SearchDialog(props: Props) {
  const t = useText();
  const { go } = props.steps;
  // Not in the address, where the next person at a shared tablet would find the name.
  const [words, setWords] = useState('');
  const box = useRef<HTMLInputElement>(null);
  return (
    <Dialog title={t('add.open')} width={36} onClose={() => go()}>
      <SearchField
        ref={box}
        label={t('add.search')}
        hidesLabel={false}
        autoComplete="off"
        autoCapitalize="words"
        maxLength={200}
        data-autofocus
        words={words}
        onSearch={setWords}
      />
      <Button $variant="outline" onClick={() => go({ kind: 'new', typed: box.current?.value.trim() ?? '' })}>
        <UserPlus /> {t('person.title')}
      </Button>
      {/* The dialog keeps its height as matches come, so that the button above stays under the finger. */}
      <Stack style={{ height: 'min(16rem, 35dvh)', overflowY: 'auto', margin: '-0.3rem', padding: '0.3rem' }}>
        {isEnough(words.trim()) ? <Matches {...props} words={words.trim()} /> : <Muted>{t('add.searchHint')}</Muted>}
      </Stack>
    </Dialog>
  );
}
