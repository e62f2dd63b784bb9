import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { useMemo, type ReactNode } from 'react';
import type { PlacedPicture } from '../../../graph/domain/proposal/markdown/passage.ts';
import { dataUrl, PICTURE_SIZES, PICTURE_WIDTHS } from '../../../graph/domain/text/pictures.ts';
import { useSay } from '../../i18n.ts';
import { Button } from '../button.tsx';

/** Its description and width show while it is selected, and Tab leads to them. */
export function PictureView({ node, selected, updateAttributes, editor }: ReactNodeViewProps): ReactNode {
  const say = useSay();
  const { picture, description, size: chosen } = node.attrs as PlacedPicture;
  const source = useMemo(() => dataUrl(picture), [picture]);
  return (
    <NodeViewWrapper className="flex flex-col gap-2">
      <img
        data-drag-handle
        src={source}
        alt={description || say('richText.picture')}
        className="max-h-96 object-contain object-left"
        style={{ width: `${PICTURE_WIDTHS[chosen]}%` }}
      />
      {selected && (
        <div className="flex gap-0.5 p-1">
          <input
            className="input mr-1"
            aria-label={say('richText.description')}
            placeholder={say('richText.description')}
            defaultValue={description}
            onChange={({ target }) => updateAttributes({ description: target.value })}
            onKeyUp={({ key }) => ['Enter', 'Escape'].includes(key) && editor.view.focus()}
          />
          {PICTURE_SIZES.map((size) => (
            <Button
              key={size}
              variant="quiet"
              aria-pressed={size === chosen}
              onClick={() => updateAttributes({ size })}
            >
              {say(`richText.sizes.${size}`)}
            </Button>
          ))}
        </div>
      )}
    </NodeViewWrapper>
  );
}
