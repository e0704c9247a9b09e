/**
 * The timetable is published at one moment and read at another. This runs inline, before it is painted, and shows it as
 * React will: today's week, the address's choices, and no class that has started. Until React is there it also hears
 * taps, and writes them in the address, where React finds them.
 *
 * It adds and removes no element, so the HTML hydrates. Its own attributes count only under `data-published`, which
 * React takes off. It is sent as text, so it can use nothing from outside itself.
 */
export function runEarly(timeZone: string): void {
  const page = () => document.querySelector<HTMLElement>('[data-published]');
  const all = <Found extends HTMLElement>(selector: string, within: Element | null = page()) => [
    ...(within?.querySelectorAll<Found>(selector) ?? []),
  ];
  // Says whether it now shows.
  const show = (element: Element, isShown: unknown) => !element.toggleAttribute('data-out', !isShown);
  const plus = (day: string, count: number) => new Date(Date.parse(day) + count * 864e5).toISOString().slice(0, 10);
  const now = Math.floor(Date.now() / 6e4) * 6e4;
  // Starting `Intl` would hold up the first paint, so each day says when it ends.
  const today =
    all('[data-ends]').find((day) => now < Number(day.dataset.ends))?.dataset.day ??
    new Date(now).toLocaleDateString('sv', { timeZone });
  let from = today;

  function draw(): void {
    const query = new URLSearchParams(location.search);
    const [path = '', handedOver] = location.hash.split('?');
    const view = path.split('/')[1];
    const asked = query.get('from') ?? '';
    from = asked > today && asked < '9999' && Date.parse(asked) && plus(asked, 0) === asked ? asked : today;
    const to = plus(from, 6);

    const chips = all('[data-filter]');
    const program = chips.find((chip) => chip.dataset.filter === query.get('program'))?.dataset.filter ?? '';
    for (const chip of chips) chip.setAttribute('aria-pressed', String(chip.dataset.filter === program));
    const named = query.get('coach') ?? new URLSearchParams(handedOver).get('trainer') ?? '';
    const coach = all<HTMLOptionElement>('option').find(
      (option) => (query.has('coach') ? option.value : (option.dataset.trainer ?? '')) === named,
    );
    if (coach) coach.selected = true;

    const days = all('[data-day]').filter((column) => {
      const { day = '' } = column.dataset;
      return show(column, day >= from && day <= to);
    });
    let count = 0;
    let next: string | undefined;
    for (const column of days) {
      const cards = all('[data-class]', column).filter((card) => {
        card.toggleAttribute('data-tapped', card.dataset.class === query.get('class'));
        const isWanted =
          (!program || card.dataset.program === program) &&
          (!named || card.dataset.coach === (coach?.dataset.id ?? ''));
        return show(card, isWanted);
      });
      const ahead = cards.filter((card) => {
        // What had started when it was published has started, however slow this clock is.
        const hasStarted = 'gone' in card.dataset || Date.parse(card.querySelector('time')?.dateTime ?? '') <= now;
        return !card.toggleAttribute('data-started', hasStarted);
      });
      count += cards.length;
      if (ahead.some((card) => card.dataset.standing !== 'cancelled')) next ??= column.dataset.day;
      for (const note of all('[data-note]', column))
        show(note, note.dataset.note === 'none' ? !cards.length : cards.length && !ahead.length);
      if (column.dataset.day === today) column.firstElementChild?.setAttribute('aria-current', 'date');
    }
    const chosen = days.find((column) => column.dataset.day === query.get('day'))?.dataset.day ?? next ?? from;
    for (const radio of all<HTMLInputElement>('[type=radio]')) {
      radio.checked = radio.value === chosen;
      show(radio.parentElement as Element, radio.value >= from && radio.value <= to);
    }

    for (const range of all('[data-range]')) show(range, range.dataset.range === from);
    for (const step of all<HTMLButtonElement>('[data-step]')) {
      if (step.dataset.step === '0') show(step, from > today);
      if (step.dataset.step === '-7') step.disabled = from === today;
    }
    for (const tab of all('[data-view]'))
      tab.setAttribute('aria-current', String((tab.dataset.view === 'appointment') === (view === 'appointment')));
    const isSchedule = !['appointment', 'my-account', 'products'].includes(view ?? '');
    const hasWeek = isSchedule && days.length === 7 && count > 0;
    const parts = { controls: isSchedule, week: hasWeek, loading: !hasWeek, opening: hasWeek && query.get('class') };
    for (const part of all('[data-part]')) show(part, parts[part.dataset.part as keyof typeof parts]);
  }

  function go(address: string, isStep?: boolean, usr?: string): void {
    if (isStep) history.pushState({ usr, key: String(Math.random()) }, '', address);
    else history.replaceState(history.state, '', address);
    // The shell may have read the address already, and be about to hydrate.
    dispatchEvent(new PopStateEvent('popstate'));
  }

  function choose(changes: Record<string, string | undefined>, isStep?: boolean): void {
    const url = new URL(location.href);
    for (const [name, value] of Object.entries({ class: undefined, ...changes })) {
      if (value === undefined) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
    }
    go(url.href, isStep, 'opened-here');
  }

  function hear(event: Event): void {
    const control = (event.target as Element).closest?.<HTMLInputElement>(
      '[data-published] :is([data-class],[data-filter],[data-step],[data-view],input,select)',
    );
    const { ctrlKey, metaKey, shiftKey } = event as MouseEvent;
    if (!control || (control.dataset.view && (ctrlKey || metaKey || shiftKey))) return;
    // React may be listening by now, and would act a second time.
    event.stopPropagation();
    const { class: id, filter, step, view } = control.dataset;
    if (event.type === 'change') choose({ [control.type === 'radio' ? 'day' : 'coach']: control.value });
    else if (id) choose({ class: id }, !new URLSearchParams(location.search).get('class'));
    else if (filter !== undefined) choose({ program: filter || undefined });
    else if (step) {
      const day = plus(from, Number(step));
      choose({ from: step !== '0' && day > today ? day : undefined, day: undefined });
    } else if (view) {
      // The link leads to the page's other address, which would be a second load.
      event.preventDefault();
      const address =
        location.origin + location.pathname + new URL((control as Element as HTMLAnchorElement).href).hash;
      go(address, address !== location.href);
    }
  }

  for (const type of ['click', 'change']) addEventListener(type, hear, true);
  addEventListener('popstate', draw);
  draw();
}

export const earlyScript = `(${runEarly})(document.currentScript.dataset.zone)`.replace(/\n\s*(\/\/.*)?/g, '');
