import { Extension } from '@tiptap/core';
import { Plugin, Selection } from '@tiptap/pm/state';
import { UserError } from '../../../graph/domain/errors.ts';
import { localised } from '../../../graph/domain/text/say.ts';
import { reportError } from '../../stores/notices.ts';
import { addPictures } from './add-pictures.ts';

/** Pictures that are pasted or dropped as files. One that pasted HTML only points to is never fetched. */
export const TakeFiles = Extension.create({
  name: 'takeFiles',
  addProseMirrorPlugins() {
    const take = (data: DataTransfer | null): boolean => {
      const files = [...(data?.files ?? [])];
      const { body } = new DOMParser().parseFromString(data?.getData('text/html') ?? '', 'text/html');
      // Word and Excel put a picture of the copied text on the clipboard too.
      const taken = files.length > 0 && !body.textContent.trim();
      if (taken) void addPictures(this.editor, files);
      else if (body.querySelector('img:not([data-picture])'))
        reportError(new UserError(localised('richText.picturesLeftOut')));
      return taken;
    };
    return [
      new Plugin({
        props: {
          handlePaste: (_, { clipboardData }) => take(clipboardData),
          handleDrop(view, { dataTransfer, clientX: left, clientY: top }, _, moved) {
            if (moved || !take(dataTransfer)) return false;
            const { doc, tr } = view.state;
            const place = view.posAtCoords({ left, top });
            if (place) view.dispatch(tr.setSelection(Selection.near(doc.resolve(place.pos))));
            return true;
          },
        },
      }),
    ];
  },
});
