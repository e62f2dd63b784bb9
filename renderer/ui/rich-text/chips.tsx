import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { LayoutList, SeparatorHorizontal } from 'lucide-react';
import { createContext, use, type ReactNode } from 'react';
import type { BlockPlaceholder, InlinePlaceholder } from '../../../graph/domain/proposal/placeholders.ts';
import { useSay } from '../../i18n.ts';
import type { Props } from './props.ts';

export const ChipContext = createContext<Pick<Props, 'figures' | 'empty'>>({});

export const sectionIcon = (name: BlockPlaceholder): typeof LayoutList =>
  name === 'pagebreak' ? SeparatorHorizontal : LayoutList;

export function FigureChip({ node }: ReactNodeViewProps): ReactNode {
  const name: InlinePlaceholder = node.attrs.name;
  const label = useSay()(`proposal.placeholders.${name}`);
  const value = use(ChipContext).figures?.[name];
  return (
    <NodeViewWrapper as="span" className="figure-chip" title={label} data-drag-handle>
      {value && <span className="sr-only">{label}: </span>}
      <bdi>{value || label}</bdi>
    </NodeViewWrapper>
  );
}

export function SectionChip({ node }: ReactNodeViewProps): ReactNode {
  const say = useSay();
  const name: BlockPlaceholder = node.attrs.name;
  const isEmpty = use(ChipContext).empty?.includes(name);
  const look = { Icon: sectionIcon(name) };
  return (
    <NodeViewWrapper className="section-chip" title={say('richText.sectionHint')} data-drag-handle>
      <look.Icon size={15} />
      <span className="grow truncate">{say(`proposal.placeholders.${name}`)}</span>
      {isEmpty && <span className="shrink-0 text-xs font-normal">{say('richText.emptySection')}</span>}
    </NodeViewWrapper>
  );
}
