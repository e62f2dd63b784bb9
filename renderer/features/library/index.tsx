import { useState, type ReactNode } from 'react';
import { available } from '../../../graph/domain/proposal/templates/chosen.ts';
import {
  blockSchema,
  nameOf,
  printedKindSchema,
  type LibraryBlock,
} from '../../../graph/domain/settings/library.ts';
import { languageSchema } from '../../../graph/domain/text/language.ts';
import { LANGUAGES, useLanguage, useSay } from '../../i18n.ts';
import { useAnswer } from '../../queries.ts';
import { Section } from '../../ui/layout.tsx';
import { Menu } from '../../ui/menu.tsx';
import { Badge } from '../../ui/status.tsx';
import { BlockEditor } from './block-editor.tsx';
import { WordTemplate } from './word-template.tsx';

export function LibrarySettings(): ReactNode {
  const say = useSay();
  const library = useAnswer('library.list');
  const [open, setOpen] = useState<LibraryBlock | null>(null);
  if (!library) return null;
  if (open) {
    const stored = library.find(({ id }) => id === open.id);
    return <BlockEditor block={open} stored={stored} onClose={() => setOpen(null)} />;
  }
  const all = Map.groupBy(available(library), ({ kind }) => kind);
  const kinds = printedKindSchema.options;
  const choices = kinds.map((kind) => ({
    label: say(`library.kind.${kind}`),
    run: () => setOpen(blockSchema.parse({ id: crypto.randomUUID(), kind, usual: kind === 'about' })),
  }));
  return (
    <>
      <Section
        title={say('library.blocks')}
        hint={say('library.blocksHint')}
        actions={<Menu label={say('library.add')} showLabel choices={choices} />}
      >
        <Rows blocks={kinds.flatMap((kind) => all.get(kind) ?? [])} onOpen={setOpen} />
      </Section>
      <Section title={say('library.templates')} hint={say('library.templatesHint')}>
        <Rows blocks={all.get('template') ?? []} onOpen={setOpen} />
      </Section>
      <WordTemplate />
    </>
  );
}

function Rows({
  blocks,
  onOpen,
}: {
  blocks: LibraryBlock[];
  onOpen: (block: LibraryBlock) => void;
}): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  return (
    <ul className="card divide-y overflow-hidden">
      {blocks.map((block) => {
        const [only, other] = languageSchema.options.filter((some) => block.text[some].trim());
        const isTemplate = block.kind === 'template';
        return (
          <li key={block.id}>
            <button
              type="button"
              className="flex h-9 w-full items-center gap-2 px-3 text-left -outline-offset-2 hover:bg-hover"
              onClick={() => onOpen(block)}
            >
              {!isTemplate && (
                <span className="w-32 shrink-0 text-muted">{say(`library.kind.${block.kind}`)}</span>
              )}
              <span className="grow truncate">{nameOf(block, language)}</span>
              {only && !other && (
                <Badge tone="amber">{say('library.onlyIn', { language: LANGUAGES[only] })}</Badge>
              )}
              {block.cleared && <Badge>{say('library.cleared')}</Badge>}
              {block.usual && <Badge>{say(isTemplate ? 'library.usualTemplate' : 'library.usual')}</Badge>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
