import { QueryState } from '@pulso/shared/ui';
import { useItems } from '../../api';
import { EditorPage } from '../../editor-page';
import { ItemList } from '../../lists/item-list';
import { PictureGallery } from '../../pictures/picture-gallery';
import { useText } from '../../text';
import { PageList } from './wording/page-list';
import { useWords } from '../../words';
import { useStaffAccounts } from './api';
import { BrandPanel } from './brand/brand-panel';
import { brandText } from './brand/text';
import { coachList } from './coaches';
import { figureList, testimonialList } from './community';
import { programList } from './programs/programs';
import { MenuEditor, menuParts } from './menu/menu-editor';

const Programs = () => <ItemList list={programList(useWords())} />;
const Testimonials = () => <ItemList list={testimonialList(useWords())} />;
const Figures = () => <ItemList list={figureList(useWords())} />;

function Coaches() {
  const words = useWords();
  const { data: programs = [] } = useItems('programs');
  return (
    <QueryState query={useStaffAccounts()}>
      {(accounts) => <ItemList list={coachList(words, accounts, programs)} />}
    </QueryState>
  );
}

export default function ContentPage() {
  const brand = brandText.useText();
  const t = useText();
  return (
    <EditorPage
      title={t('content.title')}
      subtitle={t('content.subtitle')}
      tabs={[
        { value: 'drinks', parts: menuParts, label: t('menu.title'), Panel: MenuEditor },
        { value: 'programs', label: t('lists.programs.title'), Panel: Programs },
        { value: 'coaches', label: t('lists.coaches.title'), Panel: Coaches },
        { value: 'testimonials', label: t('lists.testimonials.title'), Panel: Testimonials },
        { value: 'figures', label: t('lists.impact_figures.title'), Panel: Figures },
        { value: 'pages', label: t('wording.title'), Panel: PageList },
        { value: 'pictures', label: t('pictures.title'), Panel: PictureGallery },
        { value: 'brand', label: brand('title'), Panel: BrandPanel },
      ]}
    />
  );
}
