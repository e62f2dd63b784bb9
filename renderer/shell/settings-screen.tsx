import type { ReactNode } from 'react';
import { BackupSettings } from '../features/backups/index.tsx';
import { EngineSettings } from '../features/engines/index.tsx';
import { LibrarySettings } from '../features/library/index.tsx';
import { PricingSettings } from '../features/pricing/settings.tsx';
import { FirmSettings } from '../features/proposal/settings.tsx';
import { SpeechSettings } from '../features/recording/speech-model.tsx';
import { EstimatingSettings } from '../features/settings/estimating.tsx';
import { GeneralSettings } from '../features/settings/index.tsx';
import { SizeSettings } from '../features/settings/reference-sizes.tsx';
import { TeamSettings } from '../features/team/index.tsx';
import { useSay } from '../i18n.ts';
import { navigate, SETTINGS_SECTIONS, type SettingsSection } from '../stores/route.ts';
import { Screen } from '../ui/layout.tsx';
import { SaveState } from '../ui/save-state.tsx';
import { Tabs } from './tabs.tsx';

const SECTIONS = {
  general: [GeneralSettings],
  firm: [FirmSettings, LibrarySettings],
  pricing: [PricingSettings],
  sizes: [SizeSettings],
  engines: [EngineSettings, SpeechSettings, EstimatingSettings],
  team: [TeamSettings, BackupSettings],
};

export function SettingsScreen({ section }: { section: SettingsSection }): ReactNode {
  const say = useSay();

  return (
    <Screen title={say('shell.screens.settings')} actions={<SaveState />}>
      <Tabs
        label={say('shell.settingsSections')}
        tabs={SETTINGS_SECTIONS}
        nameOf={(section) => say(`shell.sections.${section}`)}
        current={section}
        onChoose={(section) => navigate({ screen: 'settings', section })}
      />
      <div key={section} className="min-h-0 grow overflow-auto">
        <div className="flex max-w-190 flex-col gap-8 p-5">
          {SECTIONS[section].map((Part, index) => (
            <Part key={index} />
          ))}
        </div>
      </div>
    </Screen>
  );
}
