import {
  languageNames,
  languages,
  RemoteFragment,
  useAddressDialog,
  useLanguage,
  type Content,
  type Language,
} from '@pulso/shared';
import { Choices, Modal, Muted, Subheading, Tabs, VisuallyHidden } from '@pulso/shared/ui';
import { Monitor, Smartphone } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { readableValues } from '../editing/draft';
import { EditorForm, type NextStep } from '../editing/editor-form';
import { unfold } from '../editing/entries';
import { fieldsIn } from '../editing/fields';
import { goToControl } from '../editing/go-to-control';
import { useClosing } from '../editing/use-closing';
import type { Editor } from '../editing/use-editor';
import type { Values } from '../kinds';
import { useSlots } from '../pictures/api';
import { usePublished } from './api';
import { languageFirst, nameIn, textsIn } from './in-language';
import { PagePictures } from './page-pictures';
import { Desk, FormPane, FullScreen, PreviewPane, Toolbar } from './panes';
import { withPictures } from './pictures';
import { Stage, type Screen } from './stage';
import { useText } from './text';

/**
 * What to show beside a form. `values` is the unsaved draft as columns, less any field that cannot be read yet.
 *
 *     <PreviewEditor title={name} editor={useEditor(subject, items)} onClose={close} preview={{
 *       path: '/',
 *       revise: (content, language, values) =>
 *         ({ ...content, business: { ...content.business, announcement: inLanguage(language, values, 'announcement') } }),
 *     }} />
 */
export interface Preview {
  /** With no language prefix. It need not be published, if `revise` adds what its route looks for. */
  path: string | ((language: Language, values: Values) => string);
  /** Lays the draft over the published content of one language. Placed pictures are laid over the result. */
  revise(content: Content, language: Language, values: Values): Content;
  /** CSS variables to try on the page's root, such as `{ '--ink': '#222' }`. */
  variables?(values: Values): Record<string, string>;
  /** Picture slots to offer even while the page shows nothing in them. */
  slots?: string[];
}

interface Props {
  title: string;
  /** A click on text in the preview goes to the control whose `name` is that of the field that holds the text. */
  editor: Editor;
  preview: Preview;
  onClose: () => void;
  submitLabel?: string;
  /** It takes the place of Cancel, since the pane has no room for three buttons. */
  nextStep?: NextStep;
  /** Shown above the fields. */
  children?: ReactNode;
  /** Shown below them. */
  action?: ReactNode;
}

const screenIcons = { phone: Smartphone, desktop: Monitor };

/** An `EditorDialog` that fills the screen, with the real page beside the form. */
export function PreviewEditor({ title, editor, preview, onClose, children, action, ...buttons }: Props) {
  const t = useText();
  const heading = useId();
  const form = useRef<HTMLDivElement>(null);
  const { close, onSaved, question } = useClosing(editor, onClose);
  const published = usePublished();
  const { data: slots = [], refetch: rereadSlots } = useSlots();
  // The media library's chooser reads its slot from the address.
  const chooser = useAddressDialog('slot');
  const [language, setLanguage] = useState(useLanguage());
  const [screen, setScreen] = useState<Screen>(innerWidth < 720 ? 'phone' : 'desktop');
  const [pane, setPane] = useState<'form' | 'preview'>('form');
  const [focused, setFocused] = useState<string>();
  const [pointedAt, setPointedAt] = useState<{ name: string }>();
  const [shownSlots, setShownSlots] = useState<string[]>([]);
  const [tries, setTries] = useState(0);

  useEffect(() => {
    const controls = form.current?.querySelectorAll<HTMLInputElement>('[name]') ?? [];
    goToControl([...controls].find(({ name }) => name === pointedAt?.name));
  }, [pointedAt]);
  useEffect(() => (chooser.opened ? () => void rereadSlots() : undefined), [chooser.opened, rereadSlots]);

  const fields = fieldsIn(editor.groups);
  const values = readableValues(fields, editor.draft);
  const unfolded = unfold(fields, editor.draft);
  const previewed = published.data && {
    language,
    path: typeof preview.path === 'string' ? preview.path : preview.path(language, values),
    content: withPictures(preview.revise(published.data[language], language, values), slots),
  };
  const offered = [...new Set([...(preview.slots ?? []), ...shownSlots])];

  return (
    <FullScreen>
      <Modal labelledBy={heading} onClose={close} closesOnOutsideClick={false}>
        <Desk>
          <Subheading id={heading}>{title}</Subheading>
          <Tabs
            label={t('panes')}
            options={(['form', 'preview'] as const).map((value) => ({ value, label: t(value) }))}
            value={pane}
            onChange={setPane}
          >
            <FormPane
              ref={form}
              $isInFront={pane === 'form'}
              onFocus={({ target }) =>
                setFocused(target.getAttribute('name') ?? target.closest<HTMLElement>('[data-shows]')?.dataset.shows)
              }
            >
              <Muted>{t('how')}</Muted>
              {children}
              <EditorForm
                isPinned
                editor={{ ...editor, groups: languageFirst(editor.groups, language) }}
                onSaved={onSaved}
                onCancel={buttons.nextStep ? undefined : close}
                {...buttons}
              >
                <PagePictures
                  slots={offered.flatMap((name) => slots.find(({ slot }) => slot === name) ?? [])}
                  onChoose={chooser.open}
                />
                {action}
              </EditorForm>
            </FormPane>
            <PreviewPane $isInFront={pane === 'preview'}>
              <Toolbar>
                <Choices
                  label={t('language')}
                  options={languages.map((value) => ({
                    value,
                    label: <span lang={value}>{languageNames[value]}</span>,
                  }))}
                  value={language}
                  onChange={setLanguage}
                />
                <Choices
                  label={t('screen')}
                  options={(['phone', 'desktop'] as const).map((value) => {
                    const Icon = screenIcons[value];
                    const label = (
                      <>
                        <Icon size={20} />
                        <VisuallyHidden>{t(value)}</VisuallyHidden>
                      </>
                    );
                    return { value, label };
                  })}
                  value={screen}
                  onChange={setScreen}
                />
              </Toolbar>
              <Stage
                key={tries}
                previewed={previewed}
                variables={preview.variables?.(values)}
                screen={screen}
                isStuck={published.isError && !published.data}
                texts={textsIn(unfolded.fields, unfolded.draft, language)}
                focused={nameIn(unfolded.fields, focused, language)}
                placed={slots.flatMap(({ slot, file }) => (file ? slot : []))}
                onField={(name) => {
                  setPane('form');
                  setPointedAt({ name });
                }}
                onPicture={chooser.open}
                onSlots={setShownSlots}
                onRetry={() => {
                  setTries(tries + 1);
                  void published.refetch();
                }}
              />
            </PreviewPane>
          </Tabs>
        </Desk>
        {chooser.opened && <RemoteFragment name="mfe-media/picture-chooser" />}
        {question}
      </Modal>
    </FullScreen>
  );
}
