import { choiceParam, textParam, useAddressState, useContent, type Coach } from '@pulso/shared';
import { isDay, type Day } from '@pulso/shared/format/calendar';
import { useLocation } from 'react-router-dom';
import { readHandOff } from './hand-off';

interface Asked {
  from: Day | undefined;
  day: Day | undefined;
  program: string | undefined;
  /** A slug, or nothing for every coach. */
  coach: string;
  time: string;
  kind: string;
  class: string;
}

export interface Choices {
  from?: Day;
  day?: Day;
  program?: string;
  coach?: Coach;
  /** The address names a coach who is not among those that the page was given. */
  lacksCoach: boolean;
  time: string;
  kind: string;
  /** This very view, to come back to after signing in. */
  address: string;
  choose(changes: Partial<Asked>): void;
}

const dayParam = (given: string): Day | undefined => (isDay(given) && given < '9999' ? given : undefined);

/** What the visitor has picked lives in the address, so it can be shared and survives signing in. */
export function useChoices(): Choices {
  const { coaches, programs } = useContent();
  const { pathname, search, hash } = useLocation();
  const { trainerId } = readHandOff(hash);
  const handedOff = coaches.find((coach) => coach.trainerId === trainerId)?.slug ?? '';
  const [{ coach, ...asked }, change] = useAddressState<Asked>({
    from: dayParam,
    day: dayParam,
    program: choiceParam(
      programs.map(({ slug }) => slug),
      undefined,
    ),
    // An empty `coach` overrules the one that a coach's own link names.
    coach: (slug, isPresent) => (isPresent ? slug : handedOff),
    time: textParam,
    kind: textParam,
    class: textParam,
  });
  const chosen = coaches.find(({ slug }) => slug === coach);
  const isNamed = new URLSearchParams(search).has('coach') ? coach : trainerId;
  return {
    ...asked,
    coach: chosen,
    lacksCoach: Boolean(isNamed) && !chosen,
    address: pathname + search + hash,
    // Whoever goes on choosing has given up on a class that has yet to open.
    choose: (changes) => change({ ...changes, class: '' }),
  };
}
