import { Equal, Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { documentLanguage } from '../../../graph/domain/estimate/estimate.ts';
import type { Run } from '../../../graph/domain/estimate/run.ts';
import { withTranslation } from '../../../graph/domain/proposal/language/translate.ts';
import { isOpen, type Wording } from '../../../graph/domain/proposal/language/untranslated.ts';
import { call } from '../../api.ts';
import { LANGUAGES, useSay } from '../../i18n.ts';
import { editRun, useOpenRun } from '../../stores/run.ts';
import { useSettings } from '../../stores/settings.ts';
import { Button } from '../../ui/button.tsx';
import { TextArea } from '../../ui/fields.tsx';

/** A field for each wording that is not in the proposal's language. */
export function Translations({ run, wordings }: { run: Run; wordings: Wording[] }): ReactNode {
  const say = useSay();
  const engine = useSettings(({ settings }) => settings.engine.chosen);
  const language = documentLanguage(run);
  const open = wordings.filter(isOpen);
  const type = (source: string, typed: string): void =>
    editRun({ translations: withTranslation(run.translations, source, typed, language) });

  /** Each offer shows as it comes, and never takes the place of what was typed meanwhile. */
  async function offer(): Promise<void> {
    for (const { source } of open) {
      const offered = await call('proposals.translate', { text: source, language });
      const now = useOpenRun.getState().run;
      if (now?.id !== run.id || documentLanguage(now) !== language) return;
      const isTyped =
        withTranslation(now.translations, source, '', language).length < now.translations.length;
      if (offered && !isTyped)
        editRun({ translations: withTranslation(now.translations, source, offered, language) });
    }
  }

  return (
    <div className="flex min-h-0 grow flex-col gap-3 overflow-auto p-4 *:shrink-0">
      {engine !== 'built-in' && open.length > 0 && (
        <Button icon={Languages} className="self-start" onClick={offer}>
          {say('translations.offer', { engine })}
        </Button>
      )}
      <p role="status" className="text-muted">
        {say('translations.open', { count: open.length })}{' '}
        {engine === 'built-in' && open.length > 0 && say('translations.noModel')}
      </p>
      {wordings.map(({ source, typed }) => (
        <div key={source} className="flex flex-col gap-1 border-t pt-3">
          <p className="wrap-break-word whitespace-pre-wrap">{source}</p>
          <div className="flex items-center gap-1">
            <TextArea
              label={source}
              hideLabel
              lang={language}
              className="grow [&>textarea]:field-sizing-content [&>textarea]:min-h-0"
              rows={1}
              placeholder={LANGUAGES[language]}
              value={typed}
              onChange={(text) => type(source, text)}
            />
            <Button
              variant="quiet"
              icon={Equal}
              label={say('translations.keep')}
              disabled={!!typed}
              onClick={() => type(source, source)}
            />
          </div>
        </div>
      ))}
    </div>
  );
}
