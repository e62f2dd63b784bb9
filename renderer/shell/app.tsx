import { useEffect, useState, type ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';
import type { MenuAction, WorkspaceStatus } from '../../graph/contract/shell.ts';
import { SearchStatus } from '../features/accuracy/search-status.tsx';
import { BackupMenuActions } from '../features/backups/backup-menu.tsx';
import { DamagedWorkspace } from '../features/backups/damaged-workspace.tsx';
import { EngineStatus } from '../features/engines/engine-status.tsx';
import { EstimateList } from '../features/estimates/list.tsx';
import { NewEstimateDialog } from '../features/estimates/new-estimate.tsx';
import { Guide } from '../features/guide/index.tsx';
import { RecordingFields } from '../features/recording/fields.tsx';
import { SoundLeftBehind } from '../features/recording/left-behind.tsx';
import { RecorderStatus } from '../features/recording/recorder-controls.tsx';
import { OpenEstimateFileDialog, useOfferedFiles } from '../features/team/open-estimate-file.tsx';
import { TeamStatus } from '../features/team/team-status.tsx';
import { useEvent } from '../hooks.ts';
import { localeOf, useLanguage } from '../i18n.ts';
import { navigate, useRoute, type Route } from '../stores/route.ts';
import { useSettings } from '../stores/settings.ts';
import { MoreMaterial } from '../ui/material-fields.tsx';
import { FaultBoundary } from './fault-boundary.tsx';
import { lazyPart } from './lazy-part.tsx';
import { leaveField } from './leaving.ts';
import { Notices } from './notices.tsx';
import { Palette } from './palette.tsx';
import { SampleBanner } from './sample-banner.tsx';
import { Sidebar } from './sidebar.tsx';

const EstimateScreen = lazyPart(async () => (await import('./estimate-screen.tsx')).EstimateScreen);
const SettingsScreen = lazyPart(async () => (await import('./settings-screen.tsx')).SettingsScreen);
const SCREENS = {
  history: lazyPart(async () => (await import('../features/history/index.tsx')).HistoryScreen),
  import: lazyPart(async () => (await import('../features/import/index.tsx')).ImportScreen),
  accuracy: lazyPart(async () => (await import('../features/accuracy/index.tsx')).AccuracyScreen),
  flow: lazyPart(async () => (await import('../features/flow/index.tsx')).FlowScreen),
};

export function App({ workspace }: { workspace: WorkspaceStatus }): ReactNode {
  const language = useLanguage();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <I18nProvider locale={localeOf(language)}>
      <div className="flex h-screen flex-col">
        {workspace.kind === 'sample' && <SampleBanner />}
        {workspace.problem ? (
          <DamagedWorkspace problem={workspace.problem} />
        ) : (
          <MoreMaterial value={(material) => <RecordingFields material={material} />}>
            <Workspace sample={workspace.kind === 'sample'} />
          </MoreMaterial>
        )}
      </div>
      <BackupMenuActions />
      <Notices />
    </I18nProvider>
  );
}

type DialogName = Extract<MenuAction, 'new-estimate' | 'open-estimate-file' | 'guide' | 'palette'>;

function Workspace({ sample }: { sample: boolean }): ReactNode {
  const route = useRoute();
  const [dialog, setDialog] = useState<DialogName | null>(() =>
    sample || useSettings.getState().settings.appearance.guideSeen ? null : 'guide',
  );
  const close = (): void => setDialog(null);
  const startNew = (): void => setDialog('new-estimate');

  function leaveFor(route: Route): void {
    leaveField();
    navigate(route);
  }

  function choose(action: MenuAction): void {
    if (action === 'palette') {
      // Under another dialog, nothing of the screen can be used.
      if (!document.querySelector('[role=dialog]')) setDialog(action);
    } else if (action === 'new-estimate' || action === 'open-estimate-file' || action === 'guide')
      setDialog(action);
    else if (action === 'import-history') leaveFor({ screen: 'import' });
    else if (action !== 'back-up' && action !== 'restore') leaveFor({ screen: action });
  }

  useOfferedFiles();
  useEvent('menu.chosen', choose);

  function screen(): ReactNode {
    if (route.screen === 'estimates') return <EstimateList onNew={startNew} />;
    if (route.screen === 'estimate') return <EstimateScreen id={route.id} tab={route.tab} />;
    if (route.screen === 'settings') return <SettingsScreen section={route.section ?? 'general'} />;
    const Screen = SCREENS[route.screen];
    return <Screen />;
  }

  return (
    <div className="flex min-h-0 grow">
      <Sidebar onNew={startNew} onSearch={() => setDialog('palette')} />
      <main className="flex min-w-0 grow flex-col">
        <div className="flex min-h-0 grow flex-col">
          <FaultBoundary key={route.screen === 'estimate' ? route.id : route.screen}>
            {screen()}
          </FaultBoundary>
        </div>
        <SoundLeftBehind />
        <RecorderStatus />
        <SearchStatus />
        <EngineStatus />
        <TeamStatus />
      </main>
      {dialog === 'new-estimate' && <NewEstimateDialog onClose={close} />}
      {dialog === 'open-estimate-file' && <OpenEstimateFileDialog onClose={close} />}
      {dialog === 'palette' && <Palette onChoose={choose} onClose={close} />}
      {dialog === 'guide' && <Guide sample={sample} onClose={close} />}
    </div>
  );
}
