import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { LANGUAGES, useSay } from '../../i18n.ts';
import { editSettings, useSettings } from '../../stores/settings.ts';
import { switchWorkspace } from '../../stores/workspace.ts';
import { Button } from '../../ui/button.tsx';
import { optionsOf, Select } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';

export function GeneralSettings(): ReactNode {
  const say = useSay();
  const { language, theme } = useSettings(({ settings }) => settings.appearance);

  return (
    <>
      <Section title={say('settings.appearance')}>
        <div className="grid grid-cols-2 gap-3">
          <Select
            label={say('settings.language')}
            hint={say('settings.languageHint')}
            value={language ?? 'system'}
            options={optionsOf({ system: say('settings.system'), ...LANGUAGES })}
            onChange={(chosen) =>
              editSettings('appearance', { language: chosen === 'system' ? null : chosen })
            }
          />
          <Select
            label={say('settings.theme')}
            value={theme}
            options={optionsOf({
              system: say('settings.system'),
              light: say('settings.light'),
              dark: say('settings.dark'),
            })}
            onChange={(theme) => editSettings('appearance', { theme })}
          />
        </div>
      </Section>
      <Section title={say('settings.sample')} hint={say('settings.sampleHint')}>
        <Button icon={FlaskConical} className="self-start" onClick={() => switchWorkspace('sample')}>
          {say('settings.openSample')}
        </Button>
      </Section>
    </>
  );
}
